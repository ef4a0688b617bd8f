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

const roomText = (next) =>
  `> Dust.\n\n> [!secret]\n> A pit.\n\nExits: north to ${next} (locked)\n\nA shaft drops to area 1.\n`;

/** A GM's own key, whose rooms must be guessed at. */
function keyOf(levels) {
  const room = (at) =>
    `### Area ${at + 1}: Cell\n${roomText(`area ${((at + 1) % 10) + 1}`)}#### Treasure\nA bead.\n`;
  const rooms = Array.from({ length: 10 }, (_, at) => room(at)).join('');
  return Array.from({ length: levels }, (_, at) => `## Level ${at + 1}\n${rooms}`).join('');
}

function tablesOf(levels) {
  const row = (at) => `| ${at + 1} | Cell | Dust. | north to ${((at + 1) % 10) + 1} (locked) |\n`;
  const table = `| # | Room | Contents | Exits |\n|-|-|-|-|\n${Array.from({ length: 10 }, (_, at) => row(at)).join('')}`;
  return Array.from({ length: levels }, (_, at) => `## Level ${at + 1}\n${table}`).join('');
}

function notesOf(folders) {
  return Array.from({ length: folders * 10 }, (_, at) => {
    const first = at - (at % 10);
    return {
      path: `Wing ${first}/Cell ${at}x.md`,
      text: roomText(`[[Cell ${first + ((at + 1) % 10)}x]]`),
    };
  });
}

function timeOf(text, leastFrames, notes?) {
  return medianMs(() => {
    const { reason, value } = importText(text, 'bench', { notes });
    if (reason || Object.keys(value.map.frames).length < leastFrames) {
      throw new Error(reason ?? 'Frames are missing');
    }
  });
}

export async function measure() {
  const figures = [
    { name: 'import_donjon_100_rooms_ms', value: await timeOf(hundredRooms(), 100), atMost: 1000 },
  ];
  const timers = {
    outline: (nodes) => timeOf(outlineOf(nodes), nodes * 10),
    key: (nodes) => timeOf(keyOf(nodes), nodes * 10),
    table: (nodes) => timeOf(tablesOf(nodes), nodes * 10),
    folder: (nodes) => timeOf('', nodes * 10, notesOf(nodes)),
  };
  for (const [kind, time] of Object.entries(timers)) {
    const [small, large] = [await time(50), await time(500)];
    figures.push(
      { name: `import_${kind}_5000_frames_ms`, value: large },
      { name: `import_${kind}_ten_times_the_frames_ratio`, value: large / small, atMost: 12 },
    );
  }
  return figures;
}
