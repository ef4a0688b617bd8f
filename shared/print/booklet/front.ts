import { whereToFind } from '../../describe/content-facts';
import { describeElement } from '../../describe/describe';
import { describePlace } from '../../describe/describe-place';
import { describeDoorsteps } from '../../describe/doorsteps';
import { factsAbout } from '../../describe/fact';
import { detail } from '../../describe/stating';
import { walkthroughOf } from '../../describe/walkthrough';
import { allOf } from '../../model/lookup';
import { titleOf } from '../../model/map';
import { activeRulesets } from '../../rulesets/active';
import { joined } from '../../text/wording';
import { mechanics, storyBoxes } from '../entries/facts';
import { contentBlocks, markedEntry } from '../entries/things';
import { phraseRuns, rules, type Desk } from '../entries/words';
import type { Block } from '../manuscript';
import type { Press } from '../paper/press';
import { textAreaOf } from '../paper/style';
import { fittedWhole } from '../plates/archipelago';
import { fullness } from '../plates/packing';
import { LEAST_SCALE, type PlateSummary } from '../plates/plate';
import { wholePlate } from '../plates/sheet';
import type { Island } from './islands';
import { mapDrawing, roomForMap } from './maps';
import { anchorOfDisc, networkPlates } from './network';

/** The whole map shows each frame if it has no more than this and fits a page, and otherwise only the nodes. */
const MOST_FRAMES = { portrait: 24, landscape: 12 };

/** The whole map, over the one legend for all the maps of the booklet. */
export function overviewMaps(
  press: Press,
  { printed }: Desk,
  islands: readonly Island[],
  others: readonly PlateSummary[],
): Block[] {
  const { width, height } = textAreaOf(press.paper);
  const isSmall =
    !press.only &&
    press.view.frames.length <= (width > height ? MOST_FRAMES.landscape : MOST_FRAMES.portrait);
  const drawn = isSmall ? wholePlate(press) : undefined;
  const known = [...others, ...(drawn ? [drawn] : [])].flatMap(({ depictions }) => depictions);
  const room = roomForMap(press, known);
  const inUnits = { width: width / LEAST_SCALE, height: room.height / LEAST_SCALE };
  const tried = drawn && fittedWhole(drawn, [inUnits]).plate;
  const fits = tried && !tried.crowded && fullness(tried.core, inUnits) <= 1;
  const whole = fits ? tried : undefined;
  const plates = whole ? [whole] : networkPlates(press, islands, room);
  const legend = [...plates, ...others].flatMap(({ depictions }) => depictions);
  return plates.map((plate, index) => {
    const drawing = mapDrawing(press, plate, {
      name: titleOf(press.map),
      leads: (id) => (whole ? (printed.has(id) ? id : undefined) : anchorOfDisc(id)),
      legend: index === plates.length - 1 ? legend : undefined,
      grows: true,
    });
    return { kind: 'drawing', drawing };
  });
}

/** With nothing under it there is no heading. */
export function topic(title: string, blocks: Block[]): Block[] {
  return blocks.length > 0 ? [{ kind: 'topic', title }, ...blocks] : [];
}

/** Each key in short. Its whole entry is where it lies. */
function keyBlocks(desk: Desk): Block[] {
  const { map } = desk;
  return allOf(map, 'keys').map((key) => {
    const description = describeElement(map, key);
    const where = detail('Where', whereToFind(map, key), { boxes: ['found'] });
    const facts = [...factsAbout(description.facts, 'mark', 'number'), ...where];
    return markedEntry(desk, { ...description, facts });
  });
}

function walkthroughBlocks(desk: Desk): Block[] {
  const items = desk.forGm
    ? walkthroughOf(desk.map).map((step) => rules(phraseRuns(desk, step)))
    : [];
  return items.length > 0 ? [{ kind: 'list', start: 1, items }] : [];
}

/** The ways in and home, the keys, the walkthrough, and all that is on no map. */
export function overviewBlocks(desk: Desk): Block[] {
  const { own, contents } = describePlace(desk, undefined);
  const games = joined(activeRulesets(desk.map).map(({ name }) => name));
  return [
    ...describeDoorsteps(desk).flatMap(({ title, ways, lack }) =>
      topic(title, [...ways.map((way) => markedEntry(desk, way)), ...rules([lack])]),
    ),
    ...topic('Keys', keyBlocks(desk)),
    ...topic('Walkthrough', walkthroughBlocks(desk)),
    ...topic(games, mechanics(desk, factsAbout(own.facts, 'ruleset'))),
    ...storyBoxes(desk, own),
    ...topic('Elsewhere', contentBlocks(desk, contents)),
  ];
}
