import { describe, expect, it } from 'vitest';
import { projectOf } from '../../../shared/file/project';
import { serialiseProject } from '../../../shared/file/serialise-project';
import { worldPosition } from '../../../shared/layout/extents';
import {
  canvasMap,
  DONJON_PICTURE,
  donjonDungeon,
  OUTLINE,
  TRIZBORT,
  watabouDungeon,
} from '../../support/foreign-maps';
import { overlapsIn } from '../../support/layout-quality';
import { named } from '../../support/maps';
import { all, barriersOf, conduitsOf, contentOf, imported, namesOf } from './support';

it('tells a format by its content, whatever the file is called', () => {
  const project = serialiseProject(projectOf(imported(OUTLINE).map));
  const sources = [
    OUTLINE,
    project,
    watabouDungeon(),
    donjonDungeon(DONJON_PICTURE),
    canvasMap(),
    TRIZBORT,
  ];
  const formats = sources.map((source) => imported(source, 'map.canvas').format);
  expect(formats).toEqual(['outline', 'project', 'watabou', 'donjon', 'canvas', 'trizbort']);
});

it.each([
  ['', OUTLINE],
  ['plaintext', OUTLINE],
  ['JSON', JSON.stringify(canvasMap())],
  ['javascript', JSON.stringify(watabouDungeon())],
  ['html', TRIZBORT.slice(1)],
])('reads text in a code fence marked “%s” as it does without', (language, text) => {
  const [fenced, bare] = [imported(`\n\`\`\`${language}\n${text}\n\`\`\`\n`), imported(text)];
  expect([fenced.format, contentOf(fenced.map)]).toEqual([bare.format, contentOf(bare.map)]);
});

describe('a Watabou dungeon', () => {
  const { map } = imported(watabouDungeon(), 'map', { level: 4 });

  it('has a frame for each room and for the junction, and one barrier for the corridor', () => {
    expect(all(map, 'nodes')).toMatchObject([{ name: 'Crypt of Brine', level: 4 }]);
    expect(barriersOf(map)).toEqual([
      'Room 1 - Room 2 locked',
      'Room 1 - Junction 1 closed',
      'Junction 1 - Room 3 closed hidden',
      'Junction 1 - Room 4 open',
    ]);
    expect(all(map, 'barriers')[1].notes).toBe('Scratches.');
    expect(conduitsOf(map)).toEqual(['Room 3 ?Stairs down']);
    expect(named(map, 'Entrance')).toMatchObject({
      frame: named(map, 'Room 1').id,
      direction: 'both',
    });
    expect(named(map, 'Room 2')).toMatchObject({ goal: true, environment: 'round, columns' });
  });

  it('locks the gate with the keys that the notes mention', () => {
    const keys = all(map, 'barriers')[0].keys.map((id) => map.keys[id]);
    expect(keys.map(({ name, frame }) => [name, map.frames[frame].name])).toEqual([
      ['Bone key 1', 'Room 3'],
      ['Bone key 2', 'Room 4'],
    ]);
    expect(barriersOf(imported({ ...watabouDungeon(), notes: [] }).map)[0]).toBe(
      'Room 1 - Room 2 closed',
    );
  });

  describe.each([4, 7])('with a door of type %i round the gate', (type) => {
    const cell = (x, y) => ({ x, y, w: 1, h: 1 });
    const door = (x, y, dir, type) => ({ x, y, dir: { x: dir[0], y: dir[1] }, type });
    const dungeon = ({ side = 1, facing = 1, note = 'A gate with a keyhole.' } = {}) => ({
      rects: [
        { x: -1, y: 1, w: 3, h: 3 },
        { x: 3, y: 1, w: 3, h: 3 },
        { x: -1, y: 5, w: 7, h: 3, ending: true },
        ...[cell(0, 0), cell(0, 4), cell(2, 2), cell(4, 4)],
      ],
      doors: [
        door(0, 0, [0, 1], 3),
        door(0, 4, [0, 1], 5),
        door(2, 2, [1, 0], side),
        door(4, 4, [0, facing], type),
      ],
      notes: [
        { text: note, pos: { x: 0.5, y: 2.5 } },
        { text: 'A key under a stone.', pos: { x: 4.5, y: 2.5 } },
      ],
    });
    const barriers = (choices) => barriersOf(imported(dungeon(choices)).map);

    it.each([1, -1])('locks it from the entrance’s side, whichever way it faces', (facing) => {
      expect(barriers({ facing })).toContain('Room 2 - Room 3 locked/closed');
    });

    it('leaves it closed where there is no key puzzle', () => {
      expect(barriers({ note: 'A rug.' })).toContain('Room 2 - Room 3 closed');
    });

    it('leaves closed one that is the only way to the key', () => {
      expect(barriers({ side: type })).toEqual(
        expect.arrayContaining(['Room 1 - Room 2 closed', 'Room 2 - Room 3 locked/closed']),
      );
    });
  });

  it('keeps the arrangement, with nothing overlapping', () => {
    const [one, two, three, four] = [1, 2, 3, 4].map((room) =>
      worldPosition(map, named(map, `Room ${room}`).id),
    );
    expect([one.x < two.x, one.y === two.y, four.x < three.x, one.y < three.y]).not.toContain(
      false,
    );
    expect(overlapsIn(map)).toEqual([]);
  });

  it('tolerates a repeated door, and two doors side by side', () => {
    const dungeon = watabouDungeon();
    dungeon.rects[2] = { x: 2, y: 4, w: 1, h: 1 };
    dungeon.doors.push(dungeon.doors[1], { x: 2, y: 3, dir: { x: 0, y: 1 }, type: 0 });
    expect(barriersOf(imported(dungeon).map)).toEqual(barriersOf(map));
  });
});

describe('a donjon dungeon', () => {
  const extras = {
    egress: [{ row: 0, col: 2, dir: 'west', type: 'room', room_id: 1 }],
    stairs: [{ row: 4, col: 9, dir: 'south', key: 'down' }],
    corridor_features: {
      a: { summary: 'Moss', detail: 'Thick moss', marks: [{ row: 0, col: 8 }] },
    },
  };
  const { map } = imported(donjonDungeon(DONJON_PICTURE, extras));

  it('follows corridors through the grid, and makes a junction of one that serves many rooms', () => {
    expect(barriersOf(map)).toEqual([
      'Room 1 - Room 2 locked',
      'Room 1 - Junction 1 open',
      'Room 2 - Room 3 closed',
      'Room 3 - Junction 1 closed',
      'Room 4 - Junction 1 closed',
    ]);
    expect(all(map, 'barriers')[2].hazard).toEqual(
      expect.objectContaining({ text: 'Dart: 1d10 damage; DC 12' }),
    );
    expect(all(map, 'barriers')[2].notes).toContain('Thick moss');
    expect(conduitsOf(map)).toEqual(['Junction 1 ?Stairs down']);
  });

  it('keeps a secret door on the way in, which only its description says is locked', () => {
    expect(named(map, 'West entrance')).toMatchObject({
      hidden: true,
      lock: {},
      notes: expect.stringContaining('mirror'),
    });
  });

  it('reads the same with a margin round the grid, and with numbers in quotes', () => {
    const padded = JSON.stringify(donjonDungeon(DONJON_PICTURE, { ...extras, bleed: 4 }));
    expect(contentOf(imported(padded).map)).toEqual(contentOf(map));
    expect(contentOf(imported(padded.replace(/(?<=[:,[])\d+(?=[,\]}])/g, '"$&"')).map)).toEqual(
      contentOf(map),
    );
  });

  it('joins caves by the grid alone, and keeps a dead end only behind a special door', () => {
    expect(barriersOf(imported(donjonDungeon(['1122..33', '.     l', '.     .'])).map)).toEqual([
      'Room 1 - Room 2 open',
      'Room 2 - Room 3 open',
      'Room 3 - Dead end 1 locked',
    ]);
  });

  it('joins a cave with no cells of its own to the one it lies in, and takes text in any shape', () => {
    const dungeon = donjonDungeon(['11']);
    dungeon.rooms.push({
      ...dungeon.rooms[1],
      id: 2,
      contents: { detail: { trap: { name: 'Pit', depth: [10] } } },
    });
    const { map } = imported(dungeon);
    expect(barriersOf(map)).toEqual(['Room 1 - Room 2 open']);
    expect(named(map, 'Room 2').notes).toBe('Trap: Pit\n\n10');
  });

  it('makes creatures and notes of a room’s contents', () => {
    const dungeon = donjonDungeon(['1']);
    dungeon.rooms[1].contents = {
      inhabited: 'Eel and 2 x Crab',
      detail: { room_features: 'Wet', monster: ['Eel (cr 1)', '--', 'Treasure: 3 sp'] },
    };
    const { map } = imported(dungeon);
    expect(all(map, 'occupants')).toMatchObject([
      { name: 'Eel', count: 1 },
      { name: 'Crab', count: 2 },
    ]);
    expect(named(map, 'Room 1').notes).toBe('Wet\n\nMonster: Eel (cr 1)\n\nTreasure: 3 sp');
  });
});

describe('a JSON Canvas', () => {
  const { map } = imported(canvasMap(), 'maps/Isle.canvas');

  it('puts each card in the smallest group round it', () => {
    expect(all(map, 'nodes').map(({ name, level, group }) => [name, level, group])).toEqual([
      ['Isle', 1, ''],
      ['Coast', 4, 'World'],
      ['Hills', 1, 'World'],
    ]);
    expect(all(map, 'frames').map(({ name, node }) => `${map.nodes[node].name} / ${name}`)).toEqual(
      ['Coast / Harbour', 'Coast / Old Pier', 'Hills / Peak', 'Isle / Stray'],
    );
    expect(named(map, 'Harbour').notes).toBe('Gulls.');
  });

  it('takes an arrow for one-way only when asked', () => {
    expect([...barriersOf(map), ...conduitsOf(map)]).toEqual([
      'Harbour - Old Pier locked hidden',
      'Peak Old Pier',
      'Stray ?',
    ]);
    const strict = imported(canvasMap(), 'Isle', { arrowsOneWay: true }).map;
    expect([...barriersOf(strict), ...conduitsOf(strict)]).toEqual([
      'Harbour > Old Pier locked hidden',
      'Peak> >Old Pier',
      'Stray ?',
    ]);
  });
});

describe('a Trizbort map', () => {
  const { map, report } = imported(TRIZBORT);

  it('has a node for each region, and rooms only from its map', () => {
    expect(namesOf(map, 'nodes')).toEqual(['Mill & Race', 'Below']);
    expect(all(map, 'frames')).toMatchObject([
      { name: 'Yard', entry: true, notes: 'Muddy.\n\nObjects:\n- sack\n- either|or' },
      { name: 'Maze', environment: 'dark' },
      { name: 'Maze', goal: true, notes: expect.stringContaining('spin') },
    ]);
  });

  it('keeps doors and directions, and reports loose lines', () => {
    expect(barriersOf(map)).toEqual(['Yard - Maze locked', 'Maze > Yard closed']);
    expect(conduitsOf(map)).toEqual(['Maze> >Maze', 'Maze ?To the river']);
    expect(report).toContainEqual({
      kind: 'left-out',
      message: expect.stringContaining('touches no room'),
    });
  });
});
