// Small maps in other tools' formats.

export const OUTLINE = `# The Salt Archive
A library that is dissolving.

## Reading Rooms (level 3)

### Porch
> Brine drips upward.
- environment: white crust, a slow drip
- vertice: Cracked Lens (level 4, in only)
- barrier: Stacks (open)
- barrier: Keeper's Desk (locked, level 4, key: Keeper's Tally, hazard: 8 damage)
- conduit: ?

### Stacks (x40)
- quality: 3 damage a round
- creature: Salt moth x3 (level 2, health 6, armor 1, damage 2)
- key: Keeper's Tally (level 4, single-use)
- wall: Keeper's Desk

### Keeper's Desk (level 5)
- item: Dry ink (level 3)
- conduit: Cistern / Lip (one-way)

#### Drawer (hidden, goal)

## Cistern (level 6)

### Lip
- vertice: Overflow (out only, slow)
`;

const door = (x, y, dx, dy, type) => ({ x, y, dir: { x: dx, y: dy }, type });

/** Room 1 has a gate to Room 2, and a passage to a junction that serves Rooms 3 and 4. */
export function watabouDungeon() {
  const doors = [
    ...[door(0, 0, 1, 0, 3), door(4, 0, 1, 0, 5), door(2, 2, 0, 1, 1), door(2, 5, 0, 1, 0)],
    ...[door(3, 6, 1, 0, 6), door(1, 6, -1, 0, 2), door(7, 6, 1, 0, 8)],
  ];
  return {
    version: '1.2.5',
    title: 'Crypt of Brine',
    story: 'Long dry.',
    rects: [
      { x: 1, y: -1, w: 3, h: 3 },
      { x: 5, y: -1, w: 3, h: 3, ending: true, rotunda: true },
      { x: 2, y: 3, w: 1, h: 2 },
      { x: 2, y: 6, w: 1, h: 1 },
      { x: 4, y: 5, w: 3, h: 3 },
      { x: -2, y: 5, w: 3, h: 3 },
      ...doors.map(({ x, y }) => ({ x, y, w: 1, h: 1 })),
    ],
    doors,
    notes: [
      { text: 'A gate with two keyholes.', ref: '1', pos: { x: 2.5, y: 0.5 } },
      { text: 'A box with a bone key.', ref: '2', pos: { x: 5.5, y: 6 } },
      { text: 'A monkey holds a bone key.', ref: '3', pos: { x: -0.5, y: 6.5 } },
      { text: 'Scratches.', ref: '4', pos: { x: 2.5, y: 3.5 } },
    ],
    columns: [{ x: 6.3, y: 0.7 }],
    water: [],
  };
}

const DOOR_TYPES = {
  a: { type: 'arch', desc: 'Archway' },
  d: { type: 'door', desc: 'Unlocked Wooden Door' },
  l: { type: 'locked', desc: 'Locked Iron Door' },
  s: { type: 'secret', desc: 'Secret Locked Stone Door', secret: 'Behind a mirror' },
  t: { type: 'trapped', desc: 'Trapped and Unlocked Door', trap: 'Dart: 1d10 damage;\n    DC 12' },
};

/** From rows of cells: a number is a room, `.` a corridor, and a letter a door. */
export function donjonDungeon(picture, { bleed = 0, ...more } = {}) {
  const rows = picture.map((row) => (typeof row === 'string' ? [...row] : row));
  const width = Math.max(...rows.map((row) => row.length));
  const cells = Array.from({ length: rows.length + 2 * bleed }, () =>
    Array(width + 2 * bleed).fill(0),
  );
  const rooms = [null];
  const each = (visit) =>
    rows.forEach((line, row) => line.forEach((mark, col) => visit(mark, row, col)));
  each((mark, row, col) => {
    const id = Number(mark);
    // The top bit is that of a label, and makes a signed mask negative.
    cells[row + bleed][col + bleed] = id
      ? 2 + id * 64 + 2 ** 31
      : mark === '.'
        ? 4
        : mark in DOOR_TYPES
          ? 131072 + 4
          : 0;
    if (!id) return;
    rooms[id] ??= { id, north: row, west: col, contents: { summary: 'Empty' } };
    Object.assign(rooms[id], { south: row, east: col });
  });
  each((mark, row, col) => {
    const sides = {
      north: rows[row + 1]?.[col],
      south: rows[row - 1]?.[col],
      west: rows[row][col + 1],
      east: rows[row][col - 1],
    };
    for (const [side, id] of Object.entries(mark in DOOR_TYPES ? sides : {})) {
      if (Number(id))
        ((rooms[id].doors ??= {})[side] ??= []).push({ row, col, ...DOOR_TYPES[mark] });
    }
  });
  return {
    cell_bit: { room: 2 },
    cells,
    rooms,
    settings: { name: 'The Damp Vaults', bleed },
    details: { history: 'Dug by eels.', special: null },
    ...more,
  };
}

export const DONJON_PICTURE = [
  '.s11l22t..d33',
  '  11 22    33',
  '  a        d ',
  '  .......... ',
  '    d    .   ',
  '    44       ',
];

export const card = (id, x, y, fields = {}) => ({
  id,
  type: 'text',
  text: id,
  x,
  y,
  width: 200,
  height: 100,
  ...fields,
});
export const group = (label, x, y, width, height) => ({
  id: label,
  type: 'group',
  label,
  x,
  y,
  width,
  height,
});

export function canvasMap() {
  return {
    nodes: [
      group('World', -100, -100, 2000, 1000),
      group('Coast (level 4)', 0, 0, 700, 300),
      group('Hills', 900, 0, 700, 300),
      card('a', 50, 50, { text: '## **Harbour**\nGulls.' }),
      card('b', 400, 50, { type: 'file', text: undefined, file: 'places/Old Pier.md' }),
      card('Peak', 950, 50),
      card('Stray', 3000, 50),
    ],
    edges: [
      { id: '1', fromNode: 'a', toNode: 'b', label: 'secret, locked' },
      { id: '2', fromNode: 'b', toNode: 'Hills', fromEnd: 'arrow', toEnd: 'none' },
      { id: '3', fromNode: 'Stray', toNode: 'gone', toEnd: 'none' },
    ],
  };
}

export const TRIZBORT = `\uFEFF<?xml version="1.0" encoding="utf-8"?>
<trizbort version="1.6.1.0">
  <info><title>Mill &amp; Race</title></info>
  <map>
    <room id="1" name="Yard" x="0" y="0" w="96" h="64" region="NoRegion" isStartRoom="yes" description="Muddy.">
      <objects>sack|either\\|or</objects>
    </room>
    <room id="2" name="Maze" x="200" y="0" w="96" h="64" isDark="yes" />
    <room id="3" name="Maze" x="200" y="200" w="96" h="64" region="Below" isEndRoom="yes" />
    <line id="4" door="yes" lockable="yes" locked="yes" startText="in"><dock index="0" id="1" port="e" /><dock index="1" id="2" port="w" /></line>
    <line id="5" flow="oneWay" style="dashed"><dock index="1" id="1" port="n" /><dock index="0" id="2" port="n" /></line>
    <line id="6" flow="oneWay"><dock index="0" id="2" port="s" /><dock index="1" id="3" port="n" /></line>
    <line id="7" startText="To the river"><point index="0" x="1" y="2" /><dock index="1" id="3" port="s" /></line>
    <line id="8"><point index="0" x="1" y="2" /><point index="1" x="5" y="2" /></line>
    <line id="9" midText="spin"><dock index="0" id="3" port="e" /><dock index="1" id="3" port="w" /></line>
  </map>
  <settings><fonts><room size="13">Arial</room><line size="9">Arial</line></fonts></settings>
</trizbort>`;
