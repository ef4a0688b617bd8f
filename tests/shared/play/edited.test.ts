import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../shared/dice/dice';
import { addElement, addFrame } from '../../../shared/edits/add';
import { addBarrier, reattachConduitEnd } from '../../../shared/edits/connect';
import { deleteElements } from '../../../shared/edits/delete';
import { applyEdit } from '../../../shared/edits/edit';
import { moveElements, moveFramesInto, moveThingsTo } from '../../../shared/edits/move';
import { pasteCut } from '../../../shared/edits/paste-cut';
import { updateElements } from '../../../shared/edits/update';
import { parseProject } from '../../../shared/file/parse-project';
import { serialiseProject } from '../../../shared/file/serialise-project';
import { exploreConduit } from '../../../shared/generate/explore';
import { playSchema } from '../../../shared/model/log';
import { allElements, findElement } from '../../../shared/model/map';
import { strike } from '../../../shared/play/actions/creatures';
import { takeKey } from '../../../shared/play/actions/things';
import { wait } from '../../../shared/play/actions/time';
import { goThrough, placeAt } from '../../../shared/play/actions/travel';
import { combatant, standingOf } from '../../../shared/play/casualties';
import { isRevision, revise } from '../../../shared/play/edited/revision';
import { exitsOf } from '../../../shared/play/exits';
import { POWERS } from '../../../shared/play/powers/all-powers';
import { usePower } from '../../../shared/play/powers/power';
import { replay, withEvent } from '../../../shared/play/replay';
import { isAlive } from '../../../shared/play/state';
import { escapesOf } from '../../../shared/play/way-out';
import { edited, named } from '../../support/maps';
import { randomMap } from '../../support/random-map';
import { power, Table } from '../../support/table';

const set = (id, fields) => updateElements([id], 'Set', (each) => void Object.assign(each, fields));

/** Edits the design as the window does, and gives what the GM is told. */
function edit(table, change) {
  const map = 'apply' in change ? edited(table.prepared, change) : change;
  table.revision = revise({ map: table.prepared, play: table.play }, map, table.revision);
  [table.prepared, table.play] = [map, table.revision.play];
  return table.revision.clashes.join(' ');
}

function reopened({ prepared: map, play }) {
  const { project } = parseProject(serialiseProject({ map, play })).value;
  return { ...project, state: replay(project.map, project.play) };
}

/** The log without what format 1 did not record. */
function asFormat1(table) {
  const without = (key, value) => (key === 'emptied' ? undefined : value);
  table.play = playSchema.parse(JSON.parse(JSON.stringify(table.play, without)));
}

describe('a conduit that was ridden', () => {
  it.each([
    ['explored', (conduit) => exploreConduit(conduit, { seed: 'other' })],
    ['attached', (conduit, table) => reattachConduitEnd(conduit, 1, table.id('Far'))],
    ['deleted', (conduit) => deleteElements([conduit])],
  ])('stays when it is %s in the design, and the GM is told', (_how, change) => {
    const table = new Table('## N (level 3)\n### A\n- vertice: V\n- conduit: ?\n## M\n### Far');
    const { via } = table.exit('Unexplored');
    table.go('Unexplored');
    const place = table.where();
    expect(edit(table, change(via, table))).toContain(`led from A to ${place}. That way stays`);
    expect([table.where(), escapesOf(table.state)[0].way.actions]).toEqual([place, 2]);
    expect(reopened(table).play.log.filter(isRevision)).toHaveLength(1);
    table.go('A');
    expect(table.where()).toBe('A');
  });
});

it('cutting and pasting changes nothing that happened, and leaves no trace in the log', () => {
  const table = new Table(
    '## N (level 3)\n### A\n- creature: Guard\n- barrier: B\n### B\n## M\n### Far',
  );
  const [a, b, guard, node] = ['A', 'B', 'Guard', 'M'].map(table.id);
  table.do(strike({ occupant: guard, member: 1 }), { Points: 9 });
  table.use('Frame obliterator', { 'It deletes': b });
  const { play, prepared: before } = table;
  expect(edit(table, deleteElements([a, b]))).toContain('Ana was in A, and is now in the real.');
  expect(edit(table, pasteCut({ before, after: table.prepared }, { into: node }))).toBe('');
  expect(table.play).toBe(play);
  expect([table.where(), table.frames().sort(), standingOf(table.state, guard)]).toEqual([
    'A',
    ['A', 'Far'],
    0,
  ]);
});

describe.each([
  ['today', () => {}],
  ['in format 1', asFormat1],
])('a node that collapsed %s', (_when, age) => {
  function collapsed() {
    const table = new Table('## Home\n### Porch\n## N (level 3)\n### A\n- barrier: B\n### B');
    const node = table.id('N');
    table.use('Collapse node', { 'Used in': table.id('A') });
    table.do(wait(60));
    age(table);
    return { table, node, told: edit(table, addFrame(node, { name: 'Annex' })) };
  }

  it('stays gone when a frame is added to it, and the GM is told', () => {
    const { table, node, told } = collapsed();
    expect(told).toContain('stays gone, so this game does not have “Annex”');
    expect([table.frames(), reopened(table).state.map.nodes[node]]).toEqual([['Porch'], undefined]);
  });

  it('can still be restored', () => {
    const { table } = collapsed();
    table.use('Restore from datasphere', { 'It restores': named(table.prepared, 'A').id });
    expect(table.frames().sort()).toEqual(['A', 'Annex', 'Porch']);
  });
});

describe('a creature’s level and number', () => {
  const blows = {
    today: (table, occupant, Points) => table.do(strike({ occupant, member: 1 }), { Points }),
    'in format 1'(table, occupant, points) {
      const facts = [{ kind: 'health', occupant, by: -points }];
      table.play = withEvent(table.play, { lines: ['A blow.'], heading: false, rolls: [], facts });
    },
  };
  function struck(creature, points, when = 'today') {
    const table = new Table(`## N (level 3)\n### A\n- creature: ${creature}`);
    blows[when](table, table.id('Guard'), points);
    return [table, table.id('Guard')];
  }

  it.each(Object.keys(blows))('neither revive nor kill one that was struck %s', (when) => {
    const [won, dead] = struck('Guard (level 2)', 6, when);
    const [fighting, hurt] = struck('Guard (level 3)', 5, when);
    expect(edit(won, set(dead, { level: 3 })) + edit(fighting, set(hurt, { level: 1 }))).toBe('');
    expect(standingOf(reopened(won).state, dead)).toBe(0);
    expect(standingOf(reopened(fighting).state, hurt)).toBe(1);
  });

  it('are told of where they win a fight, or bring it back', () => {
    const [won, dead] = struck('Guard (level 2)', 6);
    expect(edit(won, set(dead, { count: 3 }))).toBe(
      '“Guard” had been defeated, and now has 2 standing.',
    );
    const [fighting, group] = struck('Guard x3 (level 2)', 6);
    expect(edit(fighting, set(group, { count: 2 }))).toBe('');
    expect(edit(fighting, set(group, { count: 1 }))).toBe('“Guard” now has none standing.');
  });
});

it('tells of an edit that strands the party, and takes that out of the log on Undo', () => {
  const table = new Table('## N\n### A\n- vertice: V\n- barrier: B\n### B');
  const { prepared, play } = table;
  expect(edit(table, deleteElements([table.id('V')]))).toBe('This cuts Ana off from home.');
  edit(table, addFrame(table.id('N')));
  expect(table.play.log.filter(isRevision)).toHaveLength(1);
  expect([edit(table, prepared), table.play]).toEqual(['', play]);
});

it('tells of a thing that is taken out of a deleted frame', () => {
  const table = new Table('## N (level 3)\n### A\n- barrier: B\n### B\n- vertice: V');
  const [a, vertice] = ['A', 'V'].map(table.id);
  table.use('Frame obliterator', { 'It deletes': table.id('B') });
  expect(edit(table, moveThingsTo([vertice], a))).toBe('Deleted in play, and now back: “V”.');
});

it('leaves whoever a passing frame put out where they were put', () => {
  const table = new Table('## N (level 3)\n### A\n- barrier: B\n### B\n### C');
  table.use('Meld frame');
  table.use('Cozy frame', { Level: 3 });
  const facts = [
    {
      kind: 'effect',
      effect: { id: 9, changes: [{ kind: 'delete', frames: [table.id('A + B')] }] },
    },
  ];
  table.play = playSchema.parse({ log: [...table.play.log, { lines: ['A is lost.'], facts }] });
  const [a, c] = ['A', 'C'].map((name) => named(table.prepared, name).id);
  expect(table.where()).toBe('Cozy frame');
  const rewired = edited(table.prepared, addBarrier(a, c));
  expect(replay(rewired, table.play).party.get(1).place).toBe(c);
  edit(table, rewired);
  expect(table.where()).toBe('Cozy frame');
});

it('replays nothing with no log, nor for typing and dragging', () => {
  const table = new Table('## N\n### A');
  const { prepared: map } = table;
  const unreadable = {
    log: [
      {
        get facts() {
          throw new Error('Replayed');
        },
      },
    ],
  };
  const looks = [
    set(table.id('A'), { notes: 'New' }),
    moveElements([table.id('A')], { x: 9, y: 9 }),
  ];
  expect(revise({ map, play: unreadable }, edited(map, ...looks)).play).toBe(unreadable);
  expect(() => revise({ map, play: unreadable }, edited(map, addFrame()))).toThrow('Replayed');
  const untouchable = new Proxy({}, { get: () => expect.unreachable() });
  expect(revise({ map: untouchable, play: { log: [] } }, untouchable).clashes).toEqual([]);
});

describe('under random logs', () => {
  const GAMES = 30;
  const EDITS = 14;
  const DESTROYERS = ['Frame obliterator', 'Collapse node', 'Framebreaker', 'Recursive deletion'];
  const ids = (record) => Object.keys(record);

  function playAtRandom(seed, dice) {
    const plain = randomMap(seed);
    const stocked = [1, 2, 3, 4].map((count) =>
      addElement('occupants', { name: `Foe ${count}`, count, frame: dice.pick(ids(plain.frames)) }),
    );
    const table = new Table(edited(plain, ...stocked), ['Ana', 'Bo']);
    for (let turn = 0; turn < 16 && ids(table.map.frames).length > 0; turn++) {
      const { map } = table;
      table.acting = dice.pick([['Ana'], ['Bo'], ['Ana', 'Bo']]);
      const { place } = table.who(table.acting[0]);
      const foe = dice.shuffle(Object.values(map.occupants))[0];
      if (foe && dice.chance(0.15)) {
        const facts = [{ kind: 'health', occupant: foe.id, by: -dice.die(30) }];
        table.play = withEvent(table.play, { lines: ['Old.'], heading: false, rolls: [], facts });
      }
      const action = dice.pick([
        ...(place ? exitsOf(map, place) : []).map((exit) => goThrough(exit, true)),
        ...(foe ? [1, 2].map(() => strike({ occupant: foe.id, member: dice.die(foe.count) })) : []),
        ...ids(map.keys).slice(0, 1).map(takeKey),
        placeAt(dice.pick(ids(map.frames))),
        power(dice.pick(DESTROYERS)),
        usePower(dice.pick(POWERS)),
        wait(dice.pick([20, 4000])),
      ]);
      const choices = table.try(action).questions.filter(({ kind }) => kind === 'choice');
      const answers = choices.map(({ label, options }) => [label, dice.pick(options).id]);
      const { result } = table.try(action, {
        ...Object.fromEntries(answers),
        Points: dice.die(30),
      });
      if (result.ok) table.play = withEvent(table.play, result.value.event);
    }
    return table;
  }

  /** By kind. Each gives the edited map. */
  function editsOf(map, dice) {
    const any = (collection) => dice.shuffle(ids(map[collection]))[0] ?? 'frame_none';
    const by = (change) => () => applyEdit(map, change()).map;
    return {
      rename: by(() => set(any('frames'), { name: 'Renamed', notes: 'More.' })),
      level: by(() => set(any(dice.pick(['occupants', 'nodes'])), { level: dice.die(10) })),
      health: by(() => set(any('occupants'), { health: dice.die(40) })),
      cutAndPaste() {
        const after = applyEdit(map, deleteElements([any(dice.pick(['frames', 'nodes']))])).map;
        return applyEdit(after, pasteCut({ before: map, after }, {})).map;
      },
      count: by(() => set(any('occupants'), { count: dice.die(4) })),
      addFrame: by(() => addFrame(any('nodes'))),
      addBarrier: by(() => addBarrier(any('frames'), any('frames'))),
      moveThing: by(() => moveThingsTo([any('occupants')], any('frames'))),
      moveFrame: by(() => moveFramesInto([any('frames')], any(dice.pick(['nodes', 'frames'])))),
      reattach: by(() => reattachConduitEnd(any('conduits'), 1, any('frames'))),
      remove: by(() => deleteElements([dice.pick(allElements(map)).id])),
    };
  }

  /** Where everyone is, who lives and what is gone, of all that both designs or neither has. */
  function outcomeOf(state, before, after) {
    const kept = allElements(before.prepared).filter(({ id }) => findElement(after.prepared, id));
    const made = allElements(before.map).filter(({ id }) => !findElement(before.prepared, id));
    const foes = Object.values(before.map.occupants).filter(({ id }) => after.map.occupants[id]);
    return {
      party: [...state.party.values()].map((who) => [who.place, isAlive(who), who.deleted]),
      keys: [...state.keys],
      gone: [...kept, ...made].flatMap(({ id }) => (findElement(state.map, id) ? [] : id)),
      alive: foes.map(({ id, count }) => [
        standingOf(state, id) > 0,
        Array.from(
          { length: Math.min(count, after.map.occupants[id].count) },
          (_, index) => combatant(state, { occupant: id, member: index + 1 }).left > 0,
        ),
      ]),
    };
  }

  it('where everyone is, who lives and what is gone stay as they were, or the GM is told', () => {
    const tellings = [];
    let upheld = 0;
    for (let seed = 0; seed < GAMES; seed++) {
      const dice = seededDice(`edited ${seed}`);
      const table = playAtRandom(seed, dice);
      for (let count = 0; count < EDITS; count++) {
        const [kind, make] = dice.pick(Object.entries(editsOf(table.prepared, dice)));
        const [before, logged] = [table.state, table.play.log.length];
        table.revision = undefined;
        const told = edit(table, make());
        const after = table.state;
        tellings.push({ kind, told });
        if (told) expect(table.play.log.at(-1).lines.join(' ')).toContain(told);
        else {
          upheld += table.play.log.length - logged;
          expect(outcomeOf(after, before, after), `${kind} in game ${seed}`).toEqual(
            outcomeOf(before, before, after),
          );
        }
      }
    }
    const share = (...kinds) => {
      const some = tellings.filter(({ kind }) => kinds.length === 0 || kinds.includes(kind));
      return some.filter(({ told }) => told).length / some.length;
    };
    // Telling is no way out of keeping: these can always be kept, and most of the rest can.
    expect(share('rename', 'level', 'health', 'cutAndPaste')).toBe(0);
    expect(share()).toBeLessThan(1 / 4);
    expect(share('remove')).toBeGreaterThan(0);
    expect(upheld).toBeGreaterThan(0);
  }, 240_000);
});
