import { importText } from '../../shared/import/import-text';
import { donjonDungeon } from '../support/foreign-maps';
import { medianMs } from './support/figures';

/** Ten rows of ten rooms, seven cells square, with a door from each to a corridor along its row. */
function hundredRooms() {
  const rows = Array.from({ length: 100 }, (_, row) =>
    Array.from({ length: 101 }, (_, col) => {
      const [y, x] = [row % 10, col % 10];
      if (y === 8 || col === 100) return '.';
      if (y < 7 && x < 7) return Math.floor(row / 10) * 10 + Math.floor(col / 10) + 1;
      if (y === 7 && x === 3) return 'adlst'[((row + col / 10) % 5) | 0];
      return y === 3 && col < 97 ? (x === 8 ? '.' : 'd') : ' ';
    }),
  );
  return JSON.stringify(donjonDungeon(rows, { bleed: 4 }));
}

function outlineOf(nodes) {
  const frame = (at) =>
    `### F${at}\n- barrier: F${(at + 1) % 10} (locked, level 3)\n- item: Bead\n`;
  const frames = Array.from({ length: 10 }, (_, at) => frame(at)).join('');
  return Array.from({ length: nodes }, (_, at) => `## N${at} (level 2)\n${frames}`).join('');
}

function timeOf(text, leastFrames) {
  return medianMs(() => {
    const { reason, value } = importText(text, 'bench');
    if (reason || Object.keys(value.map.frames).length < leastFrames) {
      throw new Error(reason ?? 'Frames are missing');
    }
  }, 3);
}

export async function measure() {
  const [small, large] = [await timeOf(outlineOf(50), 500), await timeOf(outlineOf(500), 5000)];
  return [
    { name: 'import_donjon_100_rooms_ms', value: await timeOf(hundredRooms(), 100), atMost: 1000 },
    { name: 'import_outline_5000_frames_ms', value: large },
    { name: 'import_outline_ten_times_the_frames_ratio', value: large / small, atMost: 15 },
  ];
}
