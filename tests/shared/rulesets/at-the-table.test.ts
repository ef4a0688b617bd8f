import { describe, expect, it } from 'vitest';
import { applyEdit } from '../../../shared/edits/edit';
import { parseProject } from '../../../shared/file/parse-project';
import { serialiseProject } from '../../../shared/file/serialise-project';
import { retire, writeSheet } from '../../../shared/play/actions/party';
import { atTheTable, rulesetRowOf } from '../../../shared/play/actions/rulesets';
import { asTheyLeftIt } from '../../../shared/play/as-left';
import { replay } from '../../../shared/play/replay';
import { setUpOf } from '../../../shared/rulesets/other-plane/fields';
import { otherPlane } from '../../../shared/rulesets/other-plane/other-plane';
import { incursionOf } from '../../../shared/rulesets/shadowlands/fields';
import { shadowlands } from '../../../shared/rulesets/shadowlands/shadowlands';
import { rulesetSample } from '../../support/ruleset-sample';
import { Table } from '../../support/table';

const bell = rulesetSample(shadowlands, 'the-salt-bell');
const ledger = rulesetSample(otherPlane, 'the-quiet-ledger');

const row = (table, name) => rulesetRowOf(table.state, table.who(name));
const texts = (table, name) => row(table, name).parts.map(({ text }) => text);
const hand = (table, name) => row(table, name).cards.map(({ play }) => play.label);
const deed = (table, name, title) =>
  row(table, name)
    .parts.flatMap(({ actions }) => actions)
    .find((action) => action.title === title);
const offered = (map, title, label, inputs) =>
  bell.work(map, title, inputs).edits.find((edit) => edit.label.startsWith(label));
const press = (table, ...button) =>
  table.do(atTheTable(offered(asTheyLeftIt(table.state), ...button)));

it('gives a character no row while no ruleset is on', () => {
  expect(row(new Table('## N\n### A'), 'Ana')).toEqual({ parts: [], cards: [] });
});

describe('Shadowlands at the table', () => {
  const bare = (...names) =>
    new Table('# T\n- ruleset: shadowlands\n## N\n### A\n- barrier: B\n### B', names);
  const [first, second] = incursionOf(bell.map).party;

  it('deals in the log, so that Undo takes back the deal and not the move before it', () => {
    const table = bare('Ana');
    table.go('B');
    const moved = table.play;
    expect(press(table, 'Deck of Void', 'Shuffle').text).toMatch(/Shuffle and deal.*Ana.*5 cards/);
    expect(hand(table, 'Ana')).toHaveLength(5);
    expect(table.state.map).toBe(table.prepared);
    table.play = moved;
    expect([hand(table, 'Ana'), table.where()]).toEqual([[], 'B']);
  });

  it('plays a card from a row, and draws the next from the same pile', () => {
    const table = bare('Ana', 'Bo');
    press(table, 'Deck of Void', 'Shuffle');
    table.do(atTheTable(row(table, 'Bo').cards[0].play));
    expect([hand(table, 'Ana').length, hand(table, 'Bo').length]).toEqual([5, 4]);
    press(table, 'Deck of Void', 'End attempt', { player: 'Bo' });
    const { hands, pile } = asTheyLeftIt(table.state).rulesets.shadowlands.table;
    expect([hands.flat().length, new Set([...hands.flat(), ...pile]).size]).toEqual([10, 71]);
  });

  it('leaves a hand with its holder when they are renamed and another leaves', () => {
    const table = bare('Ana', 'Bo');
    press(table, 'Deck of Void', 'Shuffle');
    const dealt = hand(table, 'Bo');
    table.do(retire(table.who('Ana')));
    table.do(writeSheet(table.who('Bo')), { Name: 'Cy' });
    expect(hand(table, 'Cy')).toEqual(dealt);
  });

  it('keeps vajra and Aura on the row, refuses the impossible, and reopens alike', () => {
    const table = bare('Ana');
    const invest = (Invested) => [deed(table, 'Ana', 'Aether'), { Held: 5, Invested }];
    expect(table.try(...invest(6)).result.reason).toBe('Only 5 is held.');
    table.do(...invest(2));
    const blow = deed(table, 'Ana', 'Aura damage');
    expect(table.try(blow, { 'Aether burnt': 3 }).result.ok).toBe(false);
    table.do(blow, { Damage: 3, 'Aether burnt': 1 });
    expect(texts(table, 'Ana')).toEqual(['Aura Cracked', 'Aether 5 (2 invested, 1 spent)']);

    const text = serialiseProject({ map: table.prepared, play: table.play });
    const { map, play } = parseProject(text).value.project;
    expect(replay(map, play).holdings).toEqual(table.state.holdings);
  });

  it('starts from the Aura, vajra and cards that the design holds', () => {
    const hurt = offered(bell.map, 'Aura damage', 'Take', { player: second.name });
    let { map } = applyEdit(bell.map, hurt);
    map = applyEdit(map, offered(map, 'Deck of Void', 'Shuffle')).map;
    const table = new Table(map, [second.name]);
    expect(texts(table, second.name)[0]).toBe('Aura Weakened');
    expect(texts(table, second.name)[1]).toContain(` ${second.vajra[0].held}`);
    expect(hand(table, second.name)).toEqual(
      bell.work(map, 'Deck of Void').hands[1].cards.map(({ play }) => play.label),
    );
  });

  it('keeps what befell a listed player for the character who joins later', () => {
    const table = new Table(bell.map, []);
    press(table, 'Aura damage', 'Take', { player: first.name, damage: 2 });
    table.do(writeSheet(), { Name: first.name });
    table.do(deed(table, first.name, 'Aura damage'));
    table.do(writeSheet(table.who(first.name)), { Name: 'Ana' });
    expect(texts(table, 'Ana')[0]).toBe('Aura Shattered');
    expect(incursionOf(asTheyLeftIt(table.state)).party).toHaveLength(
      incursionOf(bell.map).party.length,
    );
  });
});

describe('the Other Plane at the table', () => {
  const { name } = setUpOf(ledger.map).runners[0];
  const withSprites = (...sprites) => ledger.changed((data) => (data().sprites = sprites));
  const moth = { name: 'Moth', armor: 1, selfRepair: 1 };

  it('builds, damages, repairs and loses sprites, each by itself', () => {
    const table = new Table(withSprites(moth), [name]);
    table.do(deed(table, name, 'Build a sprite'), { 'How many': 2 });
    table.do(deed(table, name, 'Damage Moth 2'), { 'Damage rolled': 6 });
    table.do(deed(table, name, 'Let Moth 2 repair itself'), { Turns: 2 });
    expect(texts(table, name)).toEqual(['Moth 8/8', 'Moth 2 5/8', 'Build a sprite']);
    expect(table.do(deed(table, name, 'Damage Moth'), { 'Damage rolled': 9 }).text).toMatch(
      'vanishes',
    );
    table.prepared = withSprites({ ...moth, int: 9 });
    expect(texts(table, name)).toEqual(['Moth 2 5/8', 'Build a sprite']);
  });

  it('refuses a sprite that is beyond the runner’s pool', () => {
    const table = new Table(withSprites({ name: 'Titan', armor: 99 }), [name]);
    expect(table.try(deed(table, name, 'Build a sprite')).result.reason).toMatch('cannot build');
  });
});
