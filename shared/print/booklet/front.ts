import { isIdOf, type FrameId } from '../../model/ids';
import type { Vertice } from '../../model/links';
import { captionsOf, frameHolding, itemsWith, occupantsIn, verticesIn } from '../../model/lookup';
import { titleOf } from '../../model/map';
import { arrivalFrame, letsOut } from '../../rules/transit';
import { activeRulesets } from '../../rulesets/active';
import { capitalised, counted, joined } from '../../text/wording';
import {
  body,
  bold,
  labelled,
  marked,
  mention,
  pageWordsOf,
  placeWords,
  rulesetBlocks,
  sectionHeading,
  sentences,
  tickBoxes,
  type Column,
} from '../entries/column';
import { itemStrips, keyFacts, occupantStrips } from '../entries/contents';
import { keyPlace } from '../entries/locks';
import { readAloud, textsOf } from '../entries/prose';
import { verticeStrips, verticeSymbol, verticeTraits } from '../entries/ways';
import type { Entry } from '../paper/columns';
import { bookmark, textAt } from '../paper/page';
import type { Press } from '../paper/press';
import { heightOf, space, type Run, type Strip } from '../paper/typeset';
import type { Book } from './book';
import type { Chapter } from './chapter';
import { flourish, headingStrips } from './heading';
import { illustrations, LEGEND_ROOM } from './illustration';
import { anchorOfCard, networkPlates } from './network';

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
  const vertices = Object.values(map.vertices);
  const lineOf = (vertice: Vertice, frame: FrameId | undefined): Strip[][] =>
    frame
      ? [
          marked(column, verticeSymbol(vertice), (inner) =>
            body(inner, [
              bold(`${mention(map, vertice.id)}  `),
              sentences(capitalised(verticeTraits(vertice)), vertice.hidden && 'Hidden'),
              'At ',
              ...plain(frame),
            ]),
          ),
        ]
      : [];
  const plain = (id: FrameId): Run[] =>
    placeWords(column, id).map((run) => ({ ...run, face: 'regular' }));
  const byHand = Object.values(map.frames).filter(({ entry }) => forGm && entry);
  const isBoth = (vertice: Vertice): boolean =>
    letsOut(vertice) && arrivalFrame(vertice) === vertice.frame;
  const bothWays = vertices.filter(isBoth).flatMap((vertice) => lineOf(vertice, vertice.frame));
  const others = vertices.filter((vertice) => !isBoth(vertice));
  const waysIn = [
    ...others.flatMap((vertice) => lineOf(vertice, arrivalFrame(vertice))),
    ...byHand.map(({ id }) =>
      marked(column, 'open', (inner) => body(inner, [bold('Entry frame  '), ...plain(id)])),
    ),
  ];
  const waysHome = others.filter(letsOut).flatMap((vertice) => lineOf(vertice, vertice.frame));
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

function keysOf(column: Column): Entry[] {
  const lines = Object.values(column.map.keys).map((key) =>
    marked(column, 'key', (inner) => [
      ...body(inner, [
        bold(`${mention(column.map, key.id)}  `),
        ...tickBoxes(column, 1),
        { text: ' found', colour: column.inks.muted },
      ]),
      ...body(inner, [keyFacts(column, key), 'Where: ', ...keyPlace(column, key.id)]),
      ...(frameHolding(column.map, key) ? [] : textsOf(inner, key)),
    ]),
  );
  return section(column, 'Keys', lines);
}

function rulesets(column: Column): Entry[] {
  const lines = rulesetBlocks(column).map((strips) => [space(2.5), ...strips]);
  return section(column, joined(activeRulesets(column.map).map(({ name }) => name)), lines);
}

/** What belongs to no frame, and so to no other page. */
function elsewhere(column: Column): Entry[] {
  const { map } = column;
  return section(column, 'Elsewhere', [
    ...occupantsIn(map, undefined).map((occupant) => occupantStrips(column, occupant)),
    ...itemsWith(map, undefined).map((item) => itemStrips(column, item)),
    ...verticesIn(map, undefined).map((vertice) => verticeStrips(column, vertice, undefined)),
    ...captionsOf(map, undefined).map(({ text }) => labelled(column, 'Caption', text)),
  ]);
}

/** Sets the first page: the title, the network of nodes, the ways in and home, and the keys. */
export function setFront(press: Press, book: Book, column: Column, chapters: Chapter[]): void {
  const { map, forGm, type } = column;
  const nodes = chapters.filter(({ node }) => node).length;
  const frames = [...column.printed].filter((id) => isIdOf('frames', id)).length;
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
  const leads = { card: anchorOfCard, stub: anchorOfCard, pageWords };
  const pictures = illustrations(column, plates, book.width, leads);
  const story = [
    { strips: [...readAloud(column, map.readAloud), ...nothing] },
    { strips: textsOf(column, { ...map, readAloud: '' }), gap: 2 },
  ];
  const lists = [...waysOf(column), ...keysOf(column)];
  const rest = [...rulesets(column), ...elsewhere(column)];
  const under = book.left - heightOf(pictures.map((picture) => picture(0))) - 2 * GAP;
  const storyFirst = book.galley([...story, ...lists, ...rest]);
  // Where the first page cannot hold both, it keeps what is looked up in play.
  const listsFirst = book.galley([...lists, ...story, ...rest]);
  const isTight =
    storyFirst.heldBy(under) < storyFirst.heldBy(Infinity) - rest.length &&
    listsFirst.heldBy(under) >= lists.length;
  book.illustrate(pictures, isTight ? listsFirst : storyFirst, GAP, Infinity);
}
