import { describe, expect, it } from 'vitest';
import { deleteElements } from '../../../shared/edits/delete';
import { parseProject } from '../../../shared/file/parse-project';
import { serialiseProject } from '../../../shared/file/serialise-project';
import { adjustSoulcore } from '../../../shared/play/actions/party';
import { markSeen } from '../../../shared/play/actions/things';
import { placeAt } from '../../../shared/play/actions/travel';
import { realscribe } from '../../../shared/play/actions/vertices';
import { knowledgeOf, playersNumber, whatTheyHaveSeen } from '../../../shared/play/as-left';
import { replay } from '../../../shared/play/replay';
import { describeElement } from '../../../shared/describe/describe';
import { passageForPlayers } from '../../../shared/views/player-view';
import { viewForPlayers } from '../../../shared/views/players-map-view';
import { newcomers, playersScreen } from '../../../shared/views/players-screen';
import { edited, mapWith, named } from '../../support/maps';
import { caseMap, mapOf, Table } from '../../support/table';

const SECRETS = caseMap('secrets-at-table');
const seen = ({ state }) => whatTheyHaveSeen(state);
const numbers = (table) => seen(table).frames.map(({ number, name }) => `${number} ${name}`);

/** Each conduit as the names at its ends, with `?` for the unknown and `>` where travellers only come out. */
function conduits(table) {
  const view = seen(table);
  const nameAt = (id) => view.frames.find((frame) => frame.id === id)?.name ?? '?';
  return view.conduits
    .map(({ ends }) =>
      ends.map(({ frame, flow }) => (flow === 'arrival' ? '>' : '') + nameAt(frame)).join(' '),
    )
    .sort();
}

/** The same game as format 1 recorded it, with no word of how anyone moved. */
function inFormat1({ prepared, play }) {
  const log = play.log.map((event) => ({
    ...event,
    facts: event.facts.map((fact) => (fact.kind === 'move' ? { ...fact, by: undefined } : fact)),
  }));
  return { state: replay(prepared, { log }) };
}

describe.each([
  ['a log', (table) => table],
  ['a format 1 log', inFormat1],
])('from %s, players see', (_, read) => {
  it('a one-way barrier as such only once someone has crossed it', () => {
    const table = new Table(SECRETS);
    table.do(markSeen([table.id('Pit')]));
    expect(seen(read(table)).barriers).toMatchObject([{ state: 'open', oneWay: false }]);
    table.go('Pit');
    expect(seen(read(table)).barriers).toMatchObject([{ from: 'frame_1', oneWay: true }]);
  });

  it('a one-way conduit as such only once someone has ridden it', () => {
    const table = new Table('## N\n### A\n- conduit: M / B (one-way)\n## M\n### B');
    expect(conduits(read(table))).toEqual(['A ?']);
    table.do(markSeen([table.id('B')]));
    expect(conduits(read(table))).toEqual(['A B']);
    table.go('B');
    expect(conduits(read(table))).toEqual(['A >B']);
  });

  it('a plain conduit where they rode one branch of several', () => {
    const table = new Table(SECRETS);
    table.go('Glass,', { 'Ana comes out': 1 });
    expect(conduits(read(table))).toEqual(['Step ?', 'Step Glass']);
  });

  it('the conduit that they rode, when a discriminator turned them aside', () => {
    const table = new Table(SECRETS);
    table.go('Dawn', { 'Ana meets the test: is honest': false });
    expect(conduits(read(table))).toEqual(['Step ?', 'Step Dusk']);
  });

  it('the hidden mouth that they came out of', () => {
    const table = new Table('## N\n### A\n## M\n### B\n- conduit: N / A (hidden here)');
    table.go('B');
    expect(conduits(read(table))).toEqual(['A B']);
  });

  it('that a vertice is only a way out once they have left by it', () => {
    const table = new Table('## N\n### A\n- vertice: V (out only)');
    expect(seen(read(table)).vertices[0].direction).toBe('both');
    table.do(realscribe(table.id('V')), { 'Operate V': 20 });
    expect(seen(read(table)).vertices[0].direction).toBe('out');
  });
});

describe('players', () => {
  it('see that a barrier is destroyed or open, with nothing known behind it', () => {
    const view = seen(new Table(SECRETS));
    const signs = viewForPlayers(view).links.filter(({ kind }) => kind === 'barrier');
    expect(signs.map((link) => link.signs)).toEqual([['closed'], ['destroyed'], []]);
  });

  it('do not learn where a conduit leads by being put at its far end', () => {
    const table = new Table(SECRETS);
    table.do(placeAt(table.id('Dusk')));
    expect(conduits(table)).toEqual(['Dusk ?', 'Step ?', 'Step ?']);
  });

  it('learn only of the barrier that they took, where two join the same frames', () => {
    const barriers = [
      ['A', 'B', { oneWay: true }],
      ['A', 'B', { name: 'Second', state: 'open' }],
    ];
    const table = new Table(mapWith({ nodes: { N: ['A', 'B'] }, barriers }));
    table.walk('B');
    expect(table.play.log.at(-1).facts[0].by).toBe(table.id('Second'));
    expect(seen(table).barriers.map(({ oneWay }) => oneWay)).toEqual([false, false]);
  });

  it('see a door that is hidden only on its other side', () => {
    const barriers = [['A', 'B', { back: { hidden: true } }]];
    expect(seen(new Table(mapWith({ nodes: { N: ['A', 'B'] }, barriers }))).doors).toHaveLength(1);
  });

  it('are not shown the frame round the one that they came out in', () => {
    const table = new Table('## N\n### A\n- conduit: M / Cell\n## M\n### Gaol\n> Bars.\n#### Cell');
    table.go('Cell');
    expect(JSON.stringify(seen(table))).not.toMatch(/Gaol|Bars/);
  });

  it('have no marker for the dead', () => {
    const table = new Table(SECRETS, ['Ana', 'Bo']);
    const hurt = adjustSoulcore(table.who('Bo'));
    const { label } = table.try(hurt).questions.find(({ kind }) => kind === 'number');
    table.do(hurt, { [label]: 99 });
    expect(seen(table).frames[0].party).toEqual(['Ana']);
  });

  it('are not told the name of a hidden frame when play deletes it', () => {
    const table = new Table('## N\n### A\n> A draught from [[Den]].\n### Den (hidden)');
    const changes = [{ kind: 'delete', frames: [table.id('Den')] }];
    table.do({ run: (turn) => (turn.begin({ changes }), turn.say('Gone.')) });
    expect([table.frames(), seen(table).frames[0].readAloud]).toEqual([
      ['A'],
      'A draught from somewhere.',
    ]);
  });

  it('read the name in a link once they have come across its owner', () => {
    const table = new Table(
      '## N\n### A\n> [[Imp]] points to [[B]], and [[Ogre]] roars.\n- creature: Imp (level 1)\n- barrier: B\n### B\n- creature: Ogre (level 1)',
    );
    expect(seen(table).frames[0].readAloud).toBe('Imp points to somewhere, and something roars.');
    table.go('B');
    expect(seen(table).frames[0].readAloud).toBe('Imp points to [[B]], and Ogre roars.');
  });
});

describe('the players’ numbers', () => {
  function visitingCThenB() {
    const table = new Table('## N\n### A\n- barrier: B\n- barrier: C\n### B\n### C');
    table.walk('C');
    expect(numbers(table)).toEqual(['1 A', '2 C']);
    table.walk('B');
    return table;
  }

  it('are in order of discovery, and the GM is given them', () => {
    const table = visitingCThenB();
    expect(numbers(table)).toEqual(['1 A', '2 C', '3 B']);
    expect(playersNumber(table.state, table.id('C'))).toBe(2);
  });

  it('stay when a frame is taken off their map, put back, or deleted from the design', () => {
    const table = visitingCThenB();
    const c = table.id('C');
    table.do(markSeen([c], false));
    expect([numbers(table), playersNumber(table.state, c)]).toEqual([['1 A', '3 B'], undefined]);
    table.do(markSeen([c]));
    expect(numbers(table)).toEqual(['1 A', '2 C', '3 B']);
    table.prepared = edited(table.prepared, deleteElements([c]));
    expect(numbers(table)).toEqual(['1 A', '3 B']);
  });

  it('tell the window which frame is new', () => {
    const table = new Table('## N\n### A\n- barrier: B\n- barrier: C\n### B\n### C');
    table.walk('C');
    const before = seen(table);
    table.walk('B');
    expect(newcomers(before, seen(table))).toEqual(['frame_3', 'barrier_2']);
  });
});

describe('what is shown', () => {
  const picture = (data) => ({ type: 'image/png', width: 1, height: 1, data });
  const map = mapWith({ nodes: { N: ['A', 'B', 'Den'] } }, (add, id, built) => {
    built.pictures = { picture_open: picture('OPEN'), picture_gm: picture('GMGM') };
    built.readAloud = 'Prologue. ![](picture_open "for players")';
    built.frames[id('Den')].hidden = true;
    built.frames[id('A')].passages = [
      { cue: 'When it wakes', text: 'It stirs. ![](picture_open "for players")' },
    ];
  });
  const table = new Table(map);
  const shown = (text) => passageForPlayers(map, text, knowledgeOf(table.state));
  const moment = { view: seen(table), clock: 'Day 1' };

  it('has no comment, GM’s callout, GM’s picture or secret name', () => {
    const { text, pictures } = shown(
      'To [[B]] or [[Den]].%%trap%% <!-- trap -->\n\n> [!secret] Trap\n> A trap.\n\n![Trap](picture_gm)\n\n![View](picture_open "for players")',
    );
    expect(text).toMatch(/^To B or somewhere\.\s+!\[View]\(picture_open "for players"\)$/);
    expect(Object.keys(pictures)).toEqual(['picture_open']);
  });

  it('has no cue', () => {
    const { facts } = describeElement(map, named(map, 'A'));
    const { value } = facts.find(({ topic }) => topic === 'read-aloud');
    expect(value).toContain('When it wakes');
    expect(shown(value).text).toMatch(/^It stirs/);
  });

  it('can be one of the GM’s own pictures, without its caption', () => {
    const { text, pictures } = shown('![The traitor](picture_gm)');
    expect([text.includes('traitor'), Object.keys(pictures)]).toEqual([false, ['picture_gm']]);
  });

  it('is not sent before the GM shows it, and nor is the clock', () => {
    expect(JSON.stringify(playersScreen({ moment }))).not.toMatch(/Prologue|stirs|OPEN|Day 1/);
    expect(playersScreen({ moment, withClock: true }).clock).toBe('Day 1');
  });

  it('is nothing at all in a blank window', () => {
    const sent = JSON.stringify(playersScreen({ moment: undefined, withClock: true }));
    expect(JSON.parse(sent)).toEqual({ audience: 'players', pictures: {} });
  });
});

it('keeps the chosen Plane in the file, unless there is no such Plane', () => {
  const map = mapOf('# T\n- plane: Reef\n## N\n### A');
  const reopened = (plane) =>
    parseProject(serialiseProject({ map, play: { log: [] }, plane })).value.project.plane;
  const { id } = named(map, 'Reef');
  expect([reopened(id), reopened('plane_999')]).toEqual([id, undefined]);
});
