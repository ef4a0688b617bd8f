import type { AtlasMap } from '../../model/map';
import { codebreakOf, kickOf, risingDifficulties } from '../../rules/bypass';
import { HIGHEST_DIFFICULTY, writeDifficulty } from '../../rules/levels';
import { EXTERIOR_DAMAGE } from '../../rules/places';
import { bold, rules } from '../entries/words';
import type { Block, Section } from '../manuscript';
import { topic } from './front';

const TITLE = 'Rules crib';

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
      'comes to understanding numenera at the frame’s level. It is an asset on sensing only, and can put a question. A decyphered daemon is just a servant, and does neither.',
    Answers:
      'are as hard as their subject’s level, or 1 simple, 3 common, 5 rare, 7 guarded, 10 lost.',
  },
  Locks: {
    Codebreak:
      'with understanding numenera: one success at each difficulty from 1 to the level. Two failures in a row bring an intrusion.',
    Kick: 'with one roll; anyone may try. Failure fires the hazard and shuts the lock for the codebreaking time, then hinders it 2 for as long.',
    Soulstealing: 'takes 3 Soulcore a level from one creature. Armor does not help.',
    Hazards: 'have their barrier’s level. The defense is the GM’s choice.',
  },
  Dataforms: {
    Soulcore: 'is the three Pools added together, and pays every cost. The Edges stay apart.',
    Qualities: 'are ignored for a round on an Intellect defense at the frame’s level (a ruling).',
    Gear: 'is inert unless it is numenera. Attacks deal their usual damage.',
    'A day': 'has 28 hours.',
  },
};

/** Every level of lock, under this map's house rules. */
function lockTable(map: AtlasMap): Block {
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
  return {
    kind: 'table',
    head: head.map((cell) => [cell]),
    rows: rows.map((cells) => cells.map((cell, index) => [index ? cell : bold(cell)])),
    long: false,
    widths: [3, 4, 5, 5, 3, 3],
  };
}

export function cribSection(map: AtlasMap): Section {
  const heading = { anchor: 'crib', title: TITLE };
  return {
    kind: 'section',
    head: { ...heading, eyebrow: 'For the table', again: false },
    lead: [lockTable(map)],
    blocks: Object.entries(SECTIONS).flatMap(([title, lines]) =>
      topic(
        title,
        Object.entries(lines).flatMap(([label, text]) => rules([bold(label), ` ${text}`])),
      ),
    ),
    running: [heading],
  };
}
