import type { SymbolName } from '../views/symbol-names';

/** Paths lie within a square of this size round (0, 0), and are stroked with round caps and joins. */
export const SYMBOL_SIZE = 16;
export const SYMBOL_WEIGHT = 1.4;

export interface MapSymbol {
  stroke: string;
  fill?: string;
}

function ring(x: number, y: number, radius: number): string {
  const half = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0Z`;
}

const DOOR = 'M-4.5 6.5V-6.5H4.5V6.5Z';
const DIAMOND = 'M0 -7.2L7.2 0L0 7.2L-7.2 0Z';
const EYE = 'M-7 0Q0 -8.5 7 0Q0 8.5 -7 0Z';

export const SYMBOLS: Record<SymbolName, MapSymbol> = {
  open: { stroke: 'M-7 6.5H-4.5V-2A4.5 4.5 0 0 1 4.5 -2V6.5H7' },
  closed: { stroke: DOOR, fill: ring(1.7, 0.4, 1.1) },
  locked: {
    stroke: 'M-3 -1V-3.6A3 3 0 0 1 3 -3.6V-1',
    fill: 'M-5.5 -1.4H5.5V7H-5.5Z',
  },
  destroyed: { stroke: 'M-5.5 -5.5L5.5 5.5M5.5 -5.5L-5.5 5.5' },
  wall: {
    stroke: 'M-7 -6H7V6H-7ZM-7 -2H7M-7 2H7M0 -6V-2M-3.5 -2V2M3.5 -2V2M0 2V6',
  },
  transparent: { stroke: EYE, fill: ring(0, 0, 2) },
  hidden: { stroke: `${EYE}M-5.5 6L5.5 -6` },
  damaged: { stroke: 'M2.5 -7L-3.5 -1.5L3.5 1L-2.5 7' },
  hazard: {
    stroke: 'M0 -6.5L7.2 6H-7.2ZM0 -1.8V1.2',
    fill: ring(0, 3.6, 0.9),
  },
  soulstealing: {
    stroke: 'M0 -7C2 -3.5 5 -1 5 2A5 5 0 0 1 -5 2C-5 -1 -2 -3.5 0 -7Z',
    fill: ring(0, 2, 2),
  },
  guarded: { stroke: 'M0 -7L5.5 -5V0Q5.5 4.5 0 7Q-5.5 4.5 -5.5 0V-5Z' },
  glitch: { stroke: 'M-7 -5H1M4 -5H6M-3 -1.7H7M-7 1.7H-5M-2 1.7H3M-4 5H6' },
  moving: {
    stroke: 'M-7 -1.5Q-3.5 -6.5 0 -2.5T7 -3.5M-7 4Q-3.5 -1 0 3T7 2',
  },
  timed: {
    stroke: 'M-4.5 -6.5H4.5L-4.5 6.5H4.5Z',
  },
  ejects: {
    stroke: 'M-1 -5H-6V6H5V1M-1 1L6 -6M1.5 -6H6V-1.5',
  },
  unexplored: {
    stroke: 'M-3.6 -3A3.6 3.4 0 1 1 1.6 -0.1Q0 0.7 0 2.6',
    fill: ring(0, 5.8, 1.1),
  },
  discriminator: {
    stroke: 'M0 7V1L-5.5 -5.5M0 1L5.5 -5.5M-5.5 -1.5V-5.5H-1.8M5.5 -1.5V-5.5H1.8',
  },
  vertice: { stroke: DIAMOND, fill: 'M0 -3.6L3.6 0L0 3.6L-3.6 0Z' },
  verticeIn: { stroke: DIAMOND, fill: 'M-3.8 -1.2H3.8L0 3.8Z' },
  verticeOut: { stroke: DIAMOND, fill: 'M-3.8 1.2H3.8L0 -3.8Z' },
  goal: { stroke: 'M-4.5 7V-7', fill: 'M-4.5 -7L6.5 -3L-4.5 1Z' },
  key: { stroke: `${ring(-4, 0, 3)}M-1 0H7V3.4M3.8 0V2.6` },
  carriedKey: {
    stroke: `${ring(-4, -3, 2.6)}M-1.4 -3H6.5V-0.4M3.6 -3V-1M-7 3Q0 9.5 7 3`,
  },
  creature: {
    stroke: `${ring(0, -3.2, 3.2)}M-6 6.5A6 4.6 0 0 1 6 6.5Z`,
  },
  item: {
    stroke: 'M-3.5 -5.5H3.5L7 -1.5L0 6.5L-7 -1.5ZM-7 -1.5H7',
  },
  quality: { stroke: 'M0 -7Q1 -1 7 0Q1 1 0 7Q-1 1 -7 0Q-1 -1 0 -7Z' },
  sealed: { stroke: `${ring(0, 0, 6.5)}M-4.6 4.6L4.6 -4.6` },
  ancient: {
    stroke: 'M0 -6.5L7 -3L0 0.5L-7 -3ZM-7 0.3L0 3.8L7 0.3M-7 3.6L0 7L7 3.6',
  },
  party: {
    stroke: 'M0 7.2C-9 -2 -4.5 -7 0 -7S9 -2 0 7.2Z',
    fill: ring(0, -1.8, 2.2),
  },
};
