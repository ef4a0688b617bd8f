import { describe, expect, it } from 'vitest';
import { applyEdit } from '../../../shared/edits/edit';
import { renameElement, updateElements } from '../../../shared/edits/update';
import { parseProject } from '../../../shared/file/parse-project';
import { projectOf } from '../../../shared/file/project';
import { serialiseProject } from '../../../shared/file/serialise-project';
import { frameInWords } from '../../../shared/generate/convert/comparison';
import { convert, convertMap } from '../../../shared/generate/convert/convert';
import { reroll } from '../../../shared/generate/reroll';
import { importText } from '../../../shared/import/import-text';
import { matchIncoming } from '../../../shared/import/match';
import { itemsWith, occupantsIn } from '../../../shared/model/lookup';
import { allElements } from '../../../shared/model/map';
import { textsOf } from '../../../shared/model/texts';
import { allLinks } from '../../../shared/model/wiki-links';
import { withoutOriginal } from '../../../shared/text/original';
import { DUNGEON_KEY } from '../../support/dungeon-key';
import { donjonDungeon, watabouDungeon } from '../../support/foreign-maps';
import { edited, named } from '../../support/maps';
import { manuscriptText, playerOutputs } from '../../support/outputs';

const all = Object.values;
const read = (text: string, name = 'key.md') => importText(text, name).value;
const FOREIGN = /\bDC\b|\dd\d|\b[csegp]p\b|\bgold\b|\b(cr|mm|AC) \d|\bhp\b|\bxp\b/i;

/** The catalogue's own dice are Numenera's. */
function foreignIn(map): string[] {
  return [map, ...allElements(map).filter((element) => !element.catalogue)]
    .flatMap((owner) => textsOf(owner).map(({ text }) => withoutOriginal(text)))
    .filter((text) => FOREIGN.test(text));
}

function convertedNotes(notes: string): string {
  const [frame] = all(convertMap(read(`## Keep\n### Hall\n${notes}\n`).map).frames);
  return withoutOriginal(frame.notes);
}

describe('converting a GM’s key', () => {
  const source = read(DUNGEON_KEY);
  const before = source.map;
  const [stairs, guards, tomb] = ['Stairs', 'Guard Room', 'Tomb'].map((it) => named(before, it).id);
  const map = convertMap(before);

  it('leaves none of the other game’s rules, except as the original', () => {
    expect(foreignIn(before).length).toBeGreaterThan(4);
    expect(foreignIn(map)).toEqual([]);
    for (const id of [guards, tomb])
      expect(map.frames[id].notes).toContain(before.frames[id].notes);
    expect(map.frames[stairs].notes).toContain('Read aloud: A portcullis hangs half open.');
    expect(map.notes).toContain(before.notes);
  });

  it('renames rooms, and follows them in links and in plain words', () => {
    expect(map.frames[guards].name).not.toBe('Guard Room');
    expect(withoutOriginal(map.frames[stairs].notes)).toContain(map.frames[guards].name);
    expect(allLinks(map).map(({ id }) => id)).toEqual([tomb, tomb]);
    expect(all(map.keys)[0].name).not.toMatch(/^key/i);
    expect(all(map.nodes)[0].theme).not.toBe('');
    expect(all(map.nodes)[0].name).not.toBe('Barrow');
    expect(map.title).toBe('The Barrow');
  });

  it('gives a lock its level and a trap its numbers', () => {
    expect(all(map.barriers).find(({ state }) => state === 'locked')).toMatchObject({
      level: 5,
      keys: [all(map.keys)[0].id],
      hazard: { damage: 3, defense: 'might' },
    });
    expect(map.frames[guards].qualities.map(({ text }) => text)).toEqual([
      'Hazard: A block falls. Level 3 Speed defense or take 9 damage.',
    ]);
  });

  it('puts creatures of like threat for monsters, but none for a statue', () => {
    expect(occupantsIn(map, guards)).toMatchObject([
      { count: 4, level: 2 },
      { name: 'Grukk', level: 4 },
    ]);
    expect(occupantsIn(map, tomb)).toMatchObject([
      { level: 4, catalogue: expect.stringMatching(/^creature\./) },
      { name: 'Warden', level: 6, catalogue: '' },
    ]);
  });

  it('puts numenera for treasure, and names it where the treasure was', () => {
    expect(itemsWith(map, guards)).toMatchObject([{ kind: 'cypher' }]);
    const found = itemsWith(map, tomb);
    expect(found.map(({ kind }) => kind)).toEqual(['cypher', 'artifact']);
    for (const { name } of found) expect(map.frames[tomb].notes).toContain(name.toLowerCase());
  });

  it.each([1, 3, 6])('scales to tier %i', (tier) => {
    const scaled = convertMap(before, { tier });
    const [goblins, boss] = occupantsIn(scaled, guards);
    expect([scaled.tier, all(scaled.nodes)[0].level]).toEqual([tier, tier + 2]);
    expect([goblins.level, boss.level]).toEqual([tier + 1, tier + 3]);
  });

  it('keeps a name that the GM gave, and all of a pinned frame', () => {
    const pin = updateElements([guards], 'Pin', (frame) => void (frame.pinned = true));
    const mine = edited(before, renameElement(tomb, 'My bones'), pin);
    const result = convertMap(mine);
    expect(result.frames[tomb].name).toBe('My bones');
    expect(result.frames[guards]).toEqual(mine.frames[guards]);
    expect(itemsWith(result, guards)).toEqual(itemsWith(mine, guards));
  });

  it('converts only the frames asked for, and each only once', () => {
    const part = edited(before, convert([tomb]));
    expect(part.frames[guards]).toEqual(before.frames[guards]);
    expect(convertMap(part).frames[tomb]).toEqual(part.frames[tomb]);
    expect(applyEdit(map, convert([stairs, guards, tomb])).refused).toMatch(/once each/);
  });

  it('converts the adventure’s own notes with the last of its frames', () => {
    const part = edited(before, convert([tomb]));
    expect(part.notes).toBe(before.notes);
    expect(withoutOriginal(convertMap(part).notes)).toContain('200 shins');
  });

  it('can be saved, rolled again and imported again', () => {
    expect(parseProject(serialiseProject(projectOf(map))).value.repairs).toEqual([]);
    const again = edited(map, reroll(guards, { seed: 'x', aspect: 'name' }));
    expect(again.frames[guards].name).not.toBe(map.frames[guards].name);
    for (const incoming of [before, convertMap(before)])
      expect(matchIncoming(map, { ...source, map: incoming })).toMatchObject({
        fresh: [],
        changed: 0,
      });
  });

  it('prints the originals last in the GM’s booklet, and nowhere for players', () => {
    const booklet = manuscriptText(map);
    const at = booklet.indexOf('Before conversion', booklet.indexOf('Ways in'));
    for (const original of ['200 gp', 'DC 14 Dexterity', 'DC 20 to pick', '“Wight”']) {
      expect(booklet.slice(0, at)).not.toContain(original);
      expect(booklet.slice(at).split(original)).toHaveLength(2);
    }
    for (const layout of ['cards', 'nodes'])
      expect(manuscriptText(map, { layout })).not.toContain('Before conversion');
    expect(manuscriptText(before)).not.toContain('Before conversion');
    for (const text of all(playerOutputs(map)))
      expect(text).not.toMatch(/Before conversion|DC \d|portcullis|Guard Room/);
  });

  it('is shown before and after, without the original twice', () => {
    expect(frameInWords(before, guards)).toContain('DC 14');
    expect(frameInWords(map, guards)).not.toContain('DC 14');
    expect(frameInWords(map, guards)).toContain('**Grukk** (level 4)');
  });
});

describe('converting a sentence', () => {
  it.each([
    ['It takes a Strength check (DC 15).', 'It takes a level 3 Might task.'],
    ['Wis save DC 20 or flee for 2d4 rounds.', 'Level 5 Intellect defense or flee for 5 rounds.'],
    ['All must save vs. poison.', 'All must make a Might defense.'],
    ['It deals 4d10+2 fire damage.', 'It deals 16 damage.'],
    ['Roll 1d6 each hour.', 'Roll d6 each hour.'],
    ['An elf left a torch in the room.', 'A varjellen left a glowglobe in the frame.'],
    ['A wooden door hides a secret door.', 'A barrier hides a hidden barrier.'],
    ['It is locked (DC 15 thieves’ tools).', 'It is locked (level 3 codebreaking task).'],
    ['Take 2d6 damage on a failed save.', 'Take 7 damage on a failure.'],
    [
      'Those with a passive Wisdom (Perception) score of 13 or higher see it.',
      'Those succeeding on a level 3 perception task see it.',
    ],
    ['A monk (LG) waits. Award 700 XP.', 'A monk waits.'],
    ['File: maps/room 1.md', 'File: maps/room 1.md'],
    [
      '4 Orcs: AC 6 [13], HD 1 (4hp), Att 1 × weapon (1d6), MV 120’ (40’), SV D12 W13, AL Chaotic, XP 10. They doze.',
      '4 silicon parasites. They doze.',
    ],
    ['Toad King (AC 4, HD 5 (27hp), #AT 1) waits.', 'Toad King (level 4) waits.'],
    ['There is no room to turn.', 'There is no room to turn.'],
    ['See [map](https://a.test/room) or `DC 5`.', 'See [map](https://a.test/room) or `DC 5`.'],
  ])('%s', (written, converted) => {
    expect(convertedNotes(written)).toBe(converted);
  });
});

describe('converting what is said in passing', () => {
  it('takes a spell’s whole name with its scroll', () => {
    expect(convertedNotes('It is a scroll of protection from undead.')).toMatch(/ cypher\.$/);
  });

  it('makes a quality of a trap under a heading of its own', () => {
    const { frames } = convertMap(read('## Keep\n### Hall\n***Pit Trap.*** DC 14 Dex save.\n').map);
    expect(all(frames)[0].qualities).toMatchObject([
      { text: 'Hazard (pit): Level 3 Speed defense.' },
    ]);
  });

  it('reads a chart’s labels, which are all that it has', () => {
    const chart =
      'flowchart TD\nA[Ogre lair] ---|locked door DC 20| B[Vault: 300 gp]\nB --- C[Troll statue]\n';
    const map = convertMap(read(chart, 'cave.mmd').map);
    const [lair, vault] = all(map.frames);
    expect(all(map.occupants)).toMatchObject([{ frame: lair.id, level: 4 }]);
    expect(all(map.items)).toMatchObject([{ frame: vault.id, kind: 'cypher' }]);
    expect(all(map.barriers)[0].level).toBe(5);
    expect(foreignIn(map)).toEqual([]);
  });

  it('shows no sight twice in a dungeon with more rooms than sights', () => {
    const rooms = Array.from({ length: 40 }, (_, at) => `### Cell ${at}\nDust.\n`).join('');
    const map = convertMap(read(`## Keep\n${rooms}`).map);
    const sights = all(map.frames).flatMap(({ readAloud }) => readAloud || []);
    expect(sights.length).toBeGreaterThan(5);
    expect(new Set(sights).size).toBe(sights.length);
  });
});

describe('converting a generator’s dungeon', () => {
  it('makes a secret door as hard to notice as it was, and says so once', () => {
    const dungeon = donjonDungeon(['11s22']);
    for (const door of dungeon.rooms.flatMap((room) => all(room?.doors ?? {}).flat()))
      door.desc = 'Secret (DC 25 to find) Stuck Stone Door (DC 10 to break; 60 hp)';
    const [barrier] = all(convertMap(read(JSON.stringify(dungeon), 'keep.json').map).barriers);
    expect(barrier).toMatchObject({ hidden: true, level: 7 });
    expect(withoutOriginal(barrier.notes)).not.toContain('level');
  });

  it('reads donjon’s doors, traps, monsters and hoards', () => {
    const dungeon = donjonDungeon(['11l22']);
    dungeon.rooms[1].contents = {
      inhabited: 'Orog and 2 x Goblin',
      detail: {
        room_features: 'Rotten bread lies here, and someone has scrawled "Run, and hide"',
        monster: ['Orog (cr 2, mm 247) and 2 x Goblin (cr 1/4, mm 166); deadly, 550 xp'],
        trap: ['Net Trap: DC 10 to find, DC 15 to disable; DC 11 save or become restrained'],
        hidden_treasure: [
          'Hidden (DC 20 to find) Locked Iron Chest (DC 25 to unlock, DC 30 to break; 60 hp)',
          '2100 cp, 50 gp, Wand of Secrets (uncommon, dmg 211)',
        ],
      },
    };
    for (const door of dungeon.rooms.flatMap((room) => all(room?.doors ?? {}).flat()))
      Object.assign(door, {
        desc: 'Trapped and Locked Iron Door (DC 25 to open, DC 30 to break; 60 hp)',
        trap: 'Fire Spray: DC 15 to find, DC 15 to disable; DC 13 save or take 2d10 fire damage',
      });
    const map = convertMap(read(JSON.stringify(dungeon), 'keep.json').map);
    const [frame] = all(map.frames);

    expect(foreignIn(map)).toEqual([]);
    expect(all(map.barriers)).toMatchObject([
      { level: 7, hazard: { damage: 9, text: expect.stringMatching(/^Lash/) } },
    ]);
    expect(frame.qualities[0].text).toMatch(/^Drag \(level 2 hazard\)/);
    expect(withoutOriginal(frame.notes)).toBe(
      'Someone has scrawled "Run, and hide".\n\nA cache here is hidden (level 5 to find) and sealed (level 7 to open).',
    );
    expect(occupantsIn(map, frame.id)).toMatchObject([{ level: 4 }, { level: 2, count: 2 }]);
    expect(itemsWith(map, frame.id)).toMatchObject([
      { kind: 'artifact', hidden: true },
      { kind: 'cypher', hidden: true },
    ]);
  });

  it('names Watabou’s keys, and keeps its shape and its locks', () => {
    const before = read(JSON.stringify(watabouDungeon()), 'crypt.json').map;
    const map = convertMap(before, { theme: 'library' });
    const shape = ({ frames, barriers, keys }) => [
      all(frames).map(({ id, position, number, goal }) => [id, position, number, goal]),
      all(barriers).map((way) => [way.from, way.to, way.state, way.hidden, way.keys]),
      all(keys).map(({ id, frame }) => [id, frame]),
    ];
    expect(shape(map)).toEqual(shape(before));
    expect(all(map.nodes)[0].theme).toMatch(/^Library/);
    for (const key of all(map.keys)) {
      expect(key.name).not.toMatch(/key/i);
      expect(allLinks(map)).toContainEqual(
        expect.objectContaining({ id: key.id, from: key.frame }),
      );
    }
  });
});
