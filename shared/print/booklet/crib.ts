import { codebreakOf, kickOf, risingDifficulties } from '../../rules/bypass';
import { HIGHEST_DIFFICULTY, writeDifficulty } from '../../rules/levels';
import { EXTERIOR_DAMAGE } from '../../rules/places';
import { labelled, sectionHeading, type Column } from '../entries/column';
import { bookmark, rectangle, rule, textAt, type Item } from '../paper/page';
import { space, stacked, type Strip } from '../paper/typeset';
import type { Book } from './book';
import { flourish, headingStrips } from './heading';

const TITLE = 'Rules crib';
const ROW = 14.5;

const SECTIONS: Record<string, Record<string, string>> = {
  'Getting about': {
    Frames:
      'have no distances. Anything in one is within reach, and an area effect picks up to four targets.',
    Barriers:
      'take one action if open, and two if closed or unlocked with a key. Attacks do not cross them. Walls and destroyed barriers cannot be passed.',
    Conduits:
      'take one action. Each end has the level of its frame. The unwary leave a many-ended one by a random end.',
    Vertices: 'need an understanding numenera roll at their level, and usually one round.',
    Navigating:
      'to a known name takes three Intellect successes at its level, one roll in each new node. A failure hinders the next.',
    'Outside a frame': `all tasks are hindered and each round deals ${EXTERIOR_DAMAGE} damage. Intellect at its level gets back in.`,
  },
  Sensing: {
    Touch:
      'a neighbour at its level or the barrier’s, whichever is lower, and +2 if locked (a ruling). Touch a conduit at its higher end +2.',
    Peer: 'with Intellect at the frame’s level +2, for a blurred view.',
    'A helper daemon':
      'comes to understanding numenera at the frame’s level. It is an asset on sensing, and can put a question.',
    Answers:
      'are as hard as their subject’s level, or 1 simple, 3 common, 5 rare, 7 guarded, 10 lost.',
  },
  Locks: {
    Codebreak:
      'with understanding numenera: one success at each difficulty from 1 to the level. Two failures in a row bring an intrusion.',
    Kick: 'with one roll; anyone may try. Failure fires the hazard and shuts the lock for the codebreaking time, then hinders it 2 for as long.',
    Soulstealing: 'takes 3 Soulcore a level from one creature. Armor does not help.',
  },
  Dataforms: {
    Soulcore: 'is the three Pools added together, and pays every cost. The Edges stay apart.',
    Qualities: 'are ignored for a round on an Intellect defense at the frame’s level (a ruling).',
    Gear: 'is inert unless it is numenera. Attacks deal their usual damage.',
    'A day': 'has 28 hours.',
  },
};

/** Every level of lock, under this map's house rules. */
function lockTable({ map, type, inks }: Column, width: number): Strip {
  const rows = risingDifficulties(HIGHEST_DIFFICULTY).map((level) => {
    const { time, perRoll, lockout } = codebreakOf(level, map.houseRules);
    const kick = kickOf(level, map.houseRules);
    return [
      writeDifficulty(level),
      time.text,
      perRoll.text,
      lockout.text,
      kick ? writeDifficulty(kick.difficulty) : 'cannot',
      kick?.time.text ?? '',
    ];
  });
  const head = [
    'Lock level',
    'Codebreaking',
    'Each roll',
    'Last roll fails: shut',
    'Kick',
    'Kick time',
  ];
  const starts = [0.01, 0.14, 0.31, 0.54, 0.75, 0.86];
  const strips = [head, ...rows].map((cells, row): Strip => {
    const backing: Item[] =
      row % 2 || !row ? [] : [rectangle({ x: 0, y: 0, width, height: ROW }, { fill: inks.tint })];
    const texts = cells.map((cell, index) =>
      textAt(
        cell,
        width * (starts[index] ?? 0),
        10.4,
        row && index ? type.body : { ...type.body, face: 'bold' },
      ),
    );
    return {
      height: ROW,
      items: [...backing, ...texts, ...(row ? [] : [rule(0, ROW, width, inks.accent)])],
    };
  });
  return stacked(strips);
}

export function setCrib(book: Book, column: Column): void {
  book.chapter = TITLE;
  book.open();
  const anchor = bookmark('crib', TITLE, -20);
  book.add(
    stacked([
      { height: 0, items: [anchor] },
      ...headingStrips(column, TITLE, column.type.chapter, book.width),
      flourish(column, book.width),
    ]),
  );
  book.add(lockTable(column, book.width), 6);
  const entries = Object.entries(SECTIONS).map(([title, lines]) => ({
    strips: [
      ...sectionHeading(column, title),
      ...Object.entries(lines).flatMap(([label, text]) => [
        space(2),
        ...labelled(column, label, text),
      ]),
    ],
  }));
  book.pour(book.galley(entries), 12);
}
