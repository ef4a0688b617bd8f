import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkMap } from '../../../shared/checks/check-map';
import { seededDice } from '../../../shared/dice/dice';
import { addFrame } from '../../../shared/edits/add';
import { deleteElements } from '../../../shared/edits/delete';
import { updateElements } from '../../../shared/edits/update';
import { parseProject } from '../../../shared/file/parse-project';
import { projectOf } from '../../../shared/file/project';
import { serialiseProject } from '../../../shared/file/serialise-project';
import { overlaps } from '../../../shared/geometry/boxes';
import { boxOf } from '../../../shared/layout/extents';
import { factSchema } from '../../../shared/model/log';
import { allElements } from '../../../shared/model/map';
import { markSeen, takeKey } from '../../../shared/play/actions/things';
import { takeItem } from '../../../shared/play/actions/carrying';
import { wait, writeNote } from '../../../shared/play/actions/time';
import { goThrough, openLock } from '../../../shared/play/actions/travel';
import { asTheyLeftIt, whatTheyHaveSeen } from '../../../shared/play/as-left';
import { add } from '../../../shared/play/changes/add';
import { exitsOf } from '../../../shared/play/exits';
import { forecast } from '../../../shared/play/forecast';
import { powerOf, POWERS } from '../../../shared/play/powers/all-powers';
import { nextWave } from '../../../shared/play/powers/menaces';
import { usePower } from '../../../shared/play/powers/power';
import { writeRecap } from '../../../shared/play/recap';
import { replay, withEvent } from '../../../shared/play/replay';
import { sightsOf } from '../../../shared/play/sights';
import { fullPlay } from '../../support/full-play';
import { edited } from '../../support/maps';
import { randomMap } from '../../support/random-map';
import { Table } from '../../support/table';

const MILL = `# The Mill
## Mill (level 3)
### Gate
- vertice: Well
- key: Seal
- creature: Imp
- barrier: Yard
- barrier: Loft (hidden)
### Yard
- barrier: Store (locked, level 2, key: Seal)
### Store
### Loft`;

const reopened = (project) => parseProject(serialiseProject(project)).value;

describe('editing the prepared map under a log', () => {
  it('sets aside what lost its subject, and keeps the time and the rest', () => {
    const table = new Table(MILL);
    table.walk('Yard');
    table.use('Cozy frame', { Level: 6 });
    table.walk('Cozy frame');
    const state = replay(edited(table.prepared, deleteElements([table.id('Yard')])), table.play);
    expect([...state.setAside]).toEqual([
      [2, 'Its frame is no longer on the map.'],
      [3, 'What it changed is no longer on the map.'],
      [4, 'Its frame is no longer on the map.'],
    ]);
    expect([state.clock, state.party.get(1).place]).toEqual([table.state.clock, table.id('Gate')]);
  });

  it('rewrites no roll when a level is raised', () => {
    const table = new Table(MILL);
    table.walk('Yard');
    table.unlock('Store', 'kick', { 'Ana: kick': 12 });
    const harder = updateElements(
      [table.exit('Yard').via],
      'Raise',
      (barrier) => void (barrier.level = 9),
    );
    expect(replay(edited(table.prepared, harder), table.play).party.get(1).place).toBe(
      table.id('Store'),
    );
  });

  it('leaves a frame made in play its id and number, and finds it room', () => {
    const table = new Table(MILL);
    table.use('Cozy frame', { Level: 6 });
    const cozy = table.map.frames[table.id('Cozy frame')];
    const grown = edited(
      table.prepared,
      addFrame(cozy.node, { name: 'Annex', position: cozy.position }),
    );
    const { map } = replay(grown, table.play);
    const annex = Object.values(map.frames).find(({ name }) => name === 'Annex');
    expect([map.frames[cozy.id].number, annex.number, annex.position]).toEqual([
      101,
      5,
      cozy.position,
    ]);
    expect(overlaps(boxOf(map, cozy.id), boxOf(map, annex.id))).toBe(false);
  });

  it('lets the GM keep an explored node in the design, and a second group make its own', () => {
    const table = new Table('## Port\n### Quay\n- conduit: ?\n- conduit: ?');
    table.go('Unexplored');
    const kept = edited(table.prepared, add([...table.state.effects.values()][0].changes[0]));
    const state = replay(kept, table.play);
    expect([state.map, state.setAside.size]).toEqual([table.map, 0]);
    const second = new Table(kept);
    second.go('Unexplored');
    expect(Object.keys(second.map.nodes)).toHaveLength(3);
  });
});

describe('the record of play', () => {
  const table = new Table(MILL, []);
  const { id, prepared: map } = table;
  const barrier = Object.keys(map.barriers)[0];
  const play = fullPlay({
    frames: [id('Gate'), id('Yard')],
    barrier,
    key: id('Seal'),
    occupant: id('Imp'),
  });

  it('holds every kind of fact through a save, and all of them apply', () => {
    const kinds = new Set(play.log.flatMap(({ facts }) => facts.map(({ kind }) => kind)));
    expect([...kinds].sort()).toEqual(
      factSchema.options.map(({ shape }) => shape.kind.value).sort(),
    );
    expect(reopened({ map, play })).toEqual({ project: { map, play }, repairs: [] });
    expect(replay(map, play).setAside.size).toBe(0);
  });

  it('loses only the fact that is unreadable', () => {
    const text = serialiseProject({ map, play }).replace('"kind": "health"', '"kind": "mood"');
    const { project, repairs } = parseProject(text).value;
    const count = ({ log }) => log.flatMap(({ facts }) => facts).length;
    expect([count(project.play), repairs.length]).toEqual([count(play) - 1, 1]);
  });

  it('is told as Markdown, with names kept as text', () => {
    const game = new Table(MILL, ['*Ana*']);
    game.do(writeNote, { Note: 'Night one', 'It is the title of a new game night': true });
    game.walk('Yard');
    game.unlock('Store', 'kick', { '*Ana*: kick': 3 });
    expect(writeRecap(game.play, game.state)).toMatchInlineSnapshot(`
      "# The Mill: the story so far

      - **Day 1, 00:00:00** \\*Ana\\* joins, with Might 12, Speed 12 and Intellect 12: Soulcore 36.
      - **Day 1, 00:00:00** \\*Ana\\* appears in Gate.

      ## Night one

      - **Day 1, 00:00:00** \\*Ana\\* goes to Yard.
      - **Day 1, 00:00:20** \\*Ana\\* kicks the barrier from Yard to Store, and fails. The lock shuts them out for 10 minutes. Opening it is then hindered by two steps for 10 minutes.
        - \\*Ana\\*: kick, 3 on d20, failure against 4 \\(12\\)

      ## The party on day 1, 00:00:30

      - \\*Ana\\*, in Yard: Soulcore 36 of 36

      ## Still in effect

      - Lockout: the barrier from Yard to Store \\(10 minutes left\\)
      - Hindered 2: the barrier from Yard to Store \\(begins in 10 minutes\\)
      "
    `);
  });
});

describe('what they have seen', () => {
  it('is the frames visited, doors with nothing behind them, and hidden things once found', () => {
    const table = new Table(MILL);
    const seen = () => whatTheyHaveSeen(table.state);
    expect(seen()).toMatchObject({ frames: [{ name: 'Gate', party: ['Ana'] }], doors: [{}] });
    table.do(markSeen([table.exit('Loft').via]));
    expect(seen().doors).toHaveLength(2);
    expect(JSON.stringify(seen())).not.toMatch(/Loft|Yard|Seal|Imp/);
  });

  it('is drawn from a map that stays the same object while they only walk', () => {
    const table = new Table(MILL);
    table.walk('Yard');
    expect(asTheyLeftIt(table.state)).toBe(table.prepared);
  });

  it('leaves a key with its holder, so that the checks still find it', () => {
    const table = new Table(MILL);
    table.do(takeKey(table.id('Seal')));
    table.walk('Yard');
    const map = asTheyLeftIt(table.state);
    expect(map.keys[table.id('Seal')]).toMatchObject({
      notes: 'Held by Ana.',
      frame: table.id('Yard'),
    });
    expect(map.occupants).toEqual(table.prepared.occupants);
    expect(checkMap(map)).toEqual(checkMap(table.prepared));
  });

  it('loses what was taken and the cyphers that were used, but no artifact', () => {
    const table = new Table(`## Mill
### Gate
- item: Lamp
- item: Cozy frame (cypher, level 4)
- item: Frame strider (artifact, level 4)`);
    const [lamp, ...others] = Object.values(table.map.items);
    table.do(takeItem(lamp.id));
    for (const thing of others) table.do(usePower(powerOf(thing), { thing }));
    expect(Object.values(asTheyLeftIt(table.state).items)).toMatchObject([
      { name: 'Frame strider' },
    ]);
  });

  it('is ticked off by frame, and by each hidden way out of a frame they have seen', () => {
    const table = new Table(MILL, []);
    const names = () => sightsOf(table.state, 9)[0].sights.map(({ name }) => name);
    expect(names()).toEqual(['1 Gate', '2 Yard', '3 Store', '4 Loft']);
    table.do(markSeen([table.id('Gate')]));
    expect(names()).toEqual([
      '1 Gate',
      'Hidden way from Gate: Loft',
      '2 Yard',
      '3 Store',
      '4 Loft',
    ]);
  });
});

function playAtRandom(seed) {
  const dice = seededDice(String(seed));
  const table = new Table(randomMap(seed), ['Ana', 'Bo']);
  for (let turn = 0; turn < 30; turn++) {
    const { state, map } = table;
    const place = table.who('Ana').place ?? table.who('Bo').place;
    const actions = [
      ...(place ? exitsOf(map, place) : []).flatMap((exit) => [goThrough(exit), openLock(exit)]),
      ...[0, 1, 2, 3].map(() =>
        usePower(dice.pick(POWERS), { thing: { id: 'occupant_1', level: dice.die(10) } }),
      ),
      ...[...state.effects.values()].filter(({ menace }) => menace).map(nextWave),
      ...Object.keys(map.keys).slice(0, 1).map(takeKey),
      wait(dice.pick([60, 40_000])),
    ];
    const action = dice.pick(actions);
    const choices = table.try(action).questions.filter(({ kind }) => kind === 'choice');
    const { result } = table.try(
      action,
      Object.fromEntries(choices.map(({ label, options }) => [label, dice.pick(options).id])),
    );
    if (!result.ok) continue;
    forecast(state, result.value.state);
    table.play = withEvent(table.play, result.value.event);
    expect(table.map).toEqual(result.value.state.map);
  }
  return table;
}

it('leaves a valid map after any game, replays it alike from the file, and survives any deletion', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const table = playAtRandom(seed);
      expect([...table.state.setAside]).toEqual([]);
      expect(reopened(projectOf(asTheyLeftIt(table.state))).repairs).toEqual([]);
      const { project } = reopened({ map: table.prepared, play: table.play });
      expect(replay(project.map, project.play)).toEqual(table.state);

      const doomed = seededDice('doom').shuffle(allElements(table.prepared)).slice(0, 6);
      const state = replay(
        edited(table.prepared, deleteElements(doomed.map(({ id }) => id))),
        table.play,
      );
      expect(reopened(projectOf(asTheyLeftIt(state))).repairs).toEqual([]);
      expect(whatTheyHaveSeen(state).audience).toBe('players');
    }),
    { numRuns: 12, seed: 8 },
  );
}, 60_000);
