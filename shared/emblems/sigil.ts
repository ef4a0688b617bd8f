import { seededDice, type Dice } from '../dice/dice';
import { arc, dot, line, mirrored, rim, ring, turned, type Stroke } from './sigil-strokes';

// Symmetry is what makes a glyph look meant. Each part keeps to its own zone, a pen's width from
// the others, so that any of them go together and still read at 20 pixels.

export const SIGIL_WEIGHT = 40;

const stem = (top: number): Stroke => line(0, -66, 0, top);

/** Narrow enough at the root for three to stand round a hub. */
const ARMS: Stroke[][] = [
  [stem(-100), ...ring(0, -166, 64)],
  [stem(-120), arc(-92, -208, 92, -208, -92)],
  [stem(-232), arc(-98, -204, 98, -204, -100)],
  [stem(-222), rim(222, 30)],
  [stem(-230), ...mirrored(line(0, -230, 88, -142))],
  [stem(-112), ...mirrored(line(0, -112, 98, -200)), ...dot(0, -218)],
  [stem(-92), ...mirrored(line(0, -92, 72, -162), line(72, -162, 0, -232))],
  [stem(-100), ...mirrored(line(0, -100, 82, -210)), line(-82, -210, 82, -210)],
];

/** The top of a staff, or turned over its foot. */
const ENDS: Stroke[][] = [
  ...ARMS,
  [stem(-135), line(-95, -135, 95, -135), ...dot(0, -216)],
  [stem(-218), line(-100, -138, 100, -138), line(-58, -218, 58, -218)],
  [stem(-132), line(-84, -132, 84, -132), ...mirrored(line(84, -132, 84, -212))],
  [stem(-230), ...mirrored(...dot(90, -165))],
];

const SHAFT = line(0, -66, 0, 66);

const WAISTS: Stroke[][] = [
  ring(0, 0, 66),
  [SHAFT, line(-112, 0, 112, 0)],
  [SHAFT, ...mirrored(...dot(96, 0))],
  [arc(-122, 0, 122, 0, 146), arc(122, 0, -122, 0, 146)],
  mirrored(line(0, -66, 100, 0), line(100, 0, 0, 66)),
  [SHAFT, line(-104, 42, 104, -42)],
  [SHAFT, line(-100, -40, 100, -40), line(-100, 40, 100, 40)],
  [SHAFT, ...mirrored(line(0, 34, 104, -34))],
  [SHAFT, arc(-116, 0, 0, 0, 62), arc(0, 0, 116, 0, -62)],
];

const FLANKS: Stroke[][] = [
  turned([rim(216, 30)], 90),
  dot(206, 0),
  [line(196, -78, 196, 78)],
  [line(172, -84, 228, 0), line(228, 0, 172, 84)],
  [arc(218, -76, 218, 76, -105)],
  [...dot(196, -56), ...dot(196, 56)],
];

function staff(dice: Dice): Stroke[] {
  return [
    ...dice.pick(ENDS),
    ...dice.pick(WAISTS),
    ...turned(dice.pick(ENDS), 180),
    ...mirrored(...dice.pick(FLANKS)),
  ];
}

/** What lies between the arms of a wheel. */
const BETWEEN: Stroke[][] = [[], dot(0, -206), [line(0, -160, 0, -228)], [rim(216, 12)]];

/** Three arms that are all alike. */
function wheel(dice: Dice): Stroke[] {
  const hub = dice.pick([ring(0, 0, 66), [line(0, 0, 0, -66)], [line(0, -66, 57, 33)], dot(0, 0)]);
  const third = [...hub, ...dice.pick(ARMS), ...turned(dice.pick(BETWEEN), 60)];
  const start = dice.pick([0, 60]);
  return [0, 120, 240].flatMap((angle) => turned(third, start + angle));
}

/** There are far fewer wheels than staves, so they are rarer, and a map seldom has two alike. */
const SHARE_OF_WHEELS = 0.12;

export function sigilStrokes(seed: string): Stroke[] {
  const dice = seededDice(`sigil/${seed}`);
  return dice.chance(SHARE_OF_WHEELS) ? wheel(dice) : staff(dice);
}
