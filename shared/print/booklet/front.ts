import { oursIn } from '../../catalogue/ours';
import { whereToFind } from '../../describe/content-facts';
import { describeElement } from '../../describe/describe';
import { describePlace } from '../../describe/describe-place';
import { describeDoorsteps } from '../../describe/doorsteps';
import { factsAbout, type Phrase } from '../../describe/fact';
import { detail } from '../../describe/stating';
import { caveatsOf, obstaclesOf, trapsOf, walkthroughOf } from '../../describe/walkthrough';
import type { PlaceId } from '../../model/ids';
import { allOf } from '../../model/lookup';
import { titleOf } from '../../model/map';
import { activeRulesets } from '../../rulesets/active';
import { joined } from '../../text/wording';
import { mechanics, storyBoxes } from '../entries/facts';
import { contentBlocks, markedEntry } from '../entries/things';
import { merged, phraseRuns, rules, type Desk } from '../entries/words';
import type { Block } from '../manuscript';
import type { Press } from '../paper/press';
import { textAreaOf } from '../paper/style';
import { fittedWhole } from '../plates/archipelago';
import { fullness } from '../plates/packing';
import { LEAST_SCALE, type PlateSummary } from '../plates/plate';
import { wholePlate } from '../plates/sheet';
import { depthOf } from './beside';
import type { Island } from './islands';
import { mapDrawing, roomForMap } from './maps';
import { anchorOfDisc, networkPlates } from './network';

/** The whole map shows each frame if it has no more than this and fits a page, and otherwise only the nodes. */
const MOST_FRAMES = { portrait: 24, landscape: 12 };
/** With less of the page than this, no map would leave room for the text. */
const LEAST_SPARE = 0.3;

/** The whole map, over the one legend for all the maps of the booklet. It leaves room for the `text` if it can. */
export function overviewMaps(
  press: Press,
  { printed }: Desk,
  islands: readonly Island[],
  others: readonly PlateSummary[],
  text: readonly Block[],
): Block[] {
  const { width, height } = textAreaOf(press.paper);
  const isSmall =
    !press.only &&
    islands.some(({ node }) => node) &&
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
  const spare = roomForMap(press, []).height - depthOf(text, press.paper);
  return plates.map((plate, index) => {
    const drawing = mapDrawing(press, plate, {
      name: titleOf(press.map),
      leads: (id) => (whole ? (printed.has(id) ? id : undefined) : anchorOfDisc(id)),
      legend: index === plates.length - 1 ? legend : undefined,
      growsTo: spare > LEAST_SPARE * height ? spare : Infinity,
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
    const told = factsAbout(description.facts, 'mark', 'number');
    const facts = [...told.filter(({ label, value }) => label || value !== 'key'), ...where];
    return markedEntry(desk, { ...description, facts });
  });
}

function endOf(step: Phrase = []): PlaceId | undefined {
  return step.findLast((part) => typeof part !== 'string')?.place;
}

function proofBlocks(desk: Desk): Block[] {
  if (!desk.forGm) return [];
  const paragraph = (phrase: Phrase): Block[] => rules(phraseRuns(desk, phrase));
  // An item to a block, so that the columns can be levelled between any two.
  const list = (phrases: Phrase[], isNumbered: boolean): Block[] =>
    phrases.map((phrase, index) => ({
      kind: 'step',
      marker: isNumbered ? `${index + 1}.` : '•',
      runs: merged(phraseRuns(desk, phrase, isNumbered ? endOf(phrases[index - 1]) : undefined)),
    }));
  return [
    ...topic('Walkthrough', [
      ...list(walkthroughOf(desk.map), true),
      ...[...caveatsOf(desk.map), ...obstaclesOf(desk.map)].flatMap(paragraph),
    ]),
    ...topic('Traps', list(trapsOf(desk.map), false)),
  ];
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
    ...proofBlocks(desk),
    ...topic(games, mechanics(desk, factsAbout(own.facts, 'ruleset'))),
    ...topic('At any time', storyBoxes(desk, own)),
    ...topic('Elsewhere', contentBlocks(desk, contents)),
    ...topic('Not from the book', desk.forGm ? rules([oursIn(desk.map).join(' ')]) : []),
  ];
}
