import { whereToFind } from '../../describe/content-facts';
import { describeElement } from '../../describe/describe';
import { describePlace } from '../../describe/describe-place';
import { factsAbout, plainly, type Fact, type Topic } from '../../describe/fact';
import { detail, mentionOf } from '../../describe/stating';
import { walkthroughOf } from '../../describe/walkthrough';
import { isIdOf } from '../../model/ids';
import { allOf } from '../../model/lookup';
import { titleOf } from '../../model/map';
import { areaOf, isReal } from '../../model/real-world';
import { type Move } from '../../rules/transit';
import { doorstepsOf, type Doorstep } from '../../rules/ways/starts';
import { isOpen, placeAtStop } from '../../rules/ways/way';
import { verticeWays } from '../../rules/ways/ways';
import { activeRulesets } from '../../rulesets/active';
import { counted, joined } from '../../text/wording';
import { body, pageWordsOf, sectionHeading, type Column } from '../entries/column';
import { entryStrips, particularStrips } from '../entries/facts';
import type { Entry } from '../paper/columns';
import { bookmark, textAt } from '../paper/page';
import type { Press } from '../paper/press';
import { heightOf, space, type Strip } from '../paper/typeset';
import type { Book } from './book';
import type { Chapter } from './chapter';
import { flourish, headingStrips } from './heading';
import { illustrations, LEGEND_ROOM } from './illustration';
import { anchorOfDisc, networkPlates } from './network';

const OVERVIEW = 'Overview';
const GAP = 16;

/** A heading, kept with the first of its lines. With no lines there is no section. */
function section(column: Column, title: string, lines: Strip[][]): Entry[] {
  return lines.map((strips, index) =>
    index ? { strips, gap: 0 } : { strips: [...sectionHeading(column, title), ...strips] },
  );
}

function waysOf(column: Column): Entry[] {
  const { map, forGm } = column;
  const doorsteps = doorstepsOf(map);
  // A GM looks these up for the vertices, and needs no telling that the party can walk.
  const byVertice = (move: Move): Doorstep[] =>
    verticeWays(map).flatMap((way) => {
      const [area, place] = (move === 'arrival' ? [way.from, way.to] : [way.to, way.from]).map(
        placeAtStop,
      );
      return isOpen(way) && place && isReal(map, area) ? [{ place, way }] : [];
    });
  const starts = [...doorsteps.starts.filter(({ way }) => !way.real), ...byVertice('arrival')];
  const finishes = [
    ...doorsteps.finishes.filter(({ way }) => !way.real),
    ...byVertice('departure'),
  ];
  const keyOf = ({ place, way }: Doorstep): string => `${way.via} ${place}`;
  const [entered, left] = [new Set(starts.map(keyOf)), new Set(finishes.map(keyOf))];
  function lineOf({ place, way }: Doorstep): Strip[][] {
    const vertice = isIdOf('vertices', way.via) ? map.vertices[way.via] : undefined;
    if (!vertice && !forGm) return [];
    const at = detail('At', [mentionOf(map, place)]);
    const area = vertice && areaOf(map, vertice);
    const told = vertice && describeElement(map, vertice);
    const title = told?.title ?? [way.kind === 'entry' ? 'Entry frame' : 'Unexplored conduit'];
    const facts = [
      ...factsAbout(told?.facts ?? [], 'mark').filter((fact) => forGm || fact.forPlayers),
      ...at,
      ...detail('Stands in', area && [mentionOf(map, area, place)]),
    ];
    return [entryStrips(column, { id: vertice?.id, title, facts, sides: [] }, undefined)];
  }
  const bothWays = starts.filter((start) => left.has(keyOf(start))).flatMap(lineOf);
  const waysIn = starts.filter((start) => !left.has(keyOf(start))).flatMap(lineOf);
  const waysHome = finishes.filter((finish) => !entered.has(keyOf(finish))).flatMap(lineOf);
  const orNone = (lines: Strip[][], words: string): Strip[][] =>
    lines.length || bothWays.length || !forGm || !Object.keys(map.frames).length
      ? lines
      : [[space(2.5), ...body(column, [{ text: words, face: 'italic' }])]];
  return [
    ...section(column, 'Ways in and home', bothWays),
    ...section(column, 'Ways in', orNone(waysIn, 'No vertice lets travellers in.')),
    ...section(column, 'Ways home', orNone(waysHome, 'No vertice lets travellers out.')),
  ];
}

/** Each key in short. Its whole entry is where it lies. */
function keysOf(column: Column): Entry[] {
  const { map } = column;
  const lines = allOf(map, 'keys').map((key) => {
    const description = describeElement(map, key);
    const where = detail('Where', whereToFind(map, key), { boxes: ['found'] });
    const facts = [...factsAbout(description.facts, 'mark', 'number'), ...where];
    return entryStrips(column, { ...description, facts }, undefined);
  });
  return section(column, 'Keys', lines);
}

function rulesets(column: Column, facts: readonly Fact[]): Entry[] {
  const lines = factsAbout(facts, 'ruleset').map((fact) => [
    space(2.5),
    ...particularStrips(column, [fact], undefined),
  ]);
  return section(column, joined(activeRulesets(column.map).map(({ name }) => name)), lines);
}

/** Sets the first page: the title, the network of nodes, the ways in and home, and the keys. */
export function setFront(press: Press, book: Book, column: Column, chapters: Chapter[]): void {
  const { map, forGm, type } = column;
  const nodes = chapters.filter(({ node }) => node && !node.real).length;
  const frames = [...column.printed].filter(
    (id) => isIdOf('frames', id) && !isReal(map, id),
  ).length;
  const size = chapters.length ? `${counted(nodes, 'node')}  ·  ${counted(frames, 'frame')}` : '';
  const anchor = bookmark('overview', OVERVIEW, -20);
  const eyebrows = [
    textAt(
      forGm ? 'A datasphere adventure' : 'A traveller’s map of the datasphere',
      0,
      10,
      type.eyebrow,
    ),
    textAt(size, book.width, 10, type.eyebrow, 1),
  ];
  const head = [
    { height: 14, items: [anchor, ...eyebrows] },
    ...headingStrips(column, titleOf(map), type.title, book.width),
    flourish(column, book.width),
  ];
  book.chapter = OVERVIEW;
  book.open();
  for (const strip of head) book.add(strip);

  const nothing = chapters.length
    ? []
    : body(column, [{ text: 'There is nothing on this map yet.', face: 'italic' }]);
  const pageWords = pageWordsOf(column);
  const room = {
    width: book.width,
    height: book.height - Math.min(heightOf(head), 120) - LEGEND_ROOM,
  };
  const plates = networkPlates(press, chapters, room, pageWords);
  const leads = { disc: anchorOfDisc, stub: anchorOfDisc, pageWords };
  const pictures = illustrations(column, plates, book.width, leads);
  const { own, contents } = describePlace(column, undefined);
  const told = (topic: Topic): Strip[] =>
    particularStrips(column, factsAbout(own.facts, topic), undefined);
  const story = [
    { strips: [...told('read-aloud'), ...nothing] },
    { strips: told('prose'), gap: 2 },
  ];
  const lists = [...waysOf(column), ...keysOf(column)];
  const elsewhere = contents.map((thing) => entryStrips(column, thing, undefined));
  const walk = (forGm ? walkthroughOf(map) : []).map((line) => [
    space(2.5),
    ...body(column, [plainly(line)]),
  ]);
  const rest = [
    ...section(column, 'One way through', walk),
    ...rulesets(column, own.facts),
    ...section(column, 'Elsewhere', elsewhere),
  ];
  const under = book.left - heightOf(pictures.map((picture) => picture(0))) - 2 * GAP;
  const storyFirst = book.galley([...story, ...lists, ...rest]);
  // Where the first page cannot hold both, it keeps what is looked up in play.
  const listsFirst = book.galley([...lists, ...story, ...rest]);
  const isTight =
    storyFirst.heldBy(under) < storyFirst.heldBy(Infinity) - rest.length &&
    listsFirst.heldBy(under) >= lists.length;
  book.illustrate(pictures, isTight ? listsFirst : storyFirst, GAP, Infinity);
}
