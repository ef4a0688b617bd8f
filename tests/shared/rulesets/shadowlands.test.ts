import { describe, expect, it } from 'vitest';
import { editRulesetData } from '../../../shared/rulesets/edits';
import { auraAfter, settleVajra } from '../../../shared/rulesets/shadowlands/aura';
import {
  cardsToDraw,
  chanceOfBonus,
  chanceOfHolding,
  DECK,
  parseCards,
  resolveCards,
} from '../../../shared/rulesets/shadowlands/cards';
import { entryPrice, partyFee } from '../../../shared/rulesets/shadowlands/entry-price';
import { incursionOf, placeOf, vajraHeld } from '../../../shared/rulesets/shadowlands/fields';
import { afterEntryFee } from '../../../shared/rulesets/shadowlands/party';
import { shadowlands } from '../../../shared/rulesets/shadowlands/shadowlands';
import { tableOf } from '../../../shared/rulesets/shadowlands/table';
import { edited, named } from '../../support/maps';
import { rulesetSample } from '../../support/ruleset-sample';

const { map, changed, rulesBroken, work } = rulesetSample(shadowlands, 'the-salt-bell');
const resolve = (cards, attempt = {}) =>
  resolveCards(
    { difficulty: 8, type: 'Mind', denizenCard: 0, ...attempt },
    parseCards(cards).value,
  );

describe('the Deck of Void', () => {
  it('has 72 cards worth 120', () => {
    expect([DECK.length, DECK.reduce((sum, { value }) => sum + value, 0)]).toEqual([72, 120]);
  });

  it('gives exact odds', () => {
    expect(chanceOfHolding(5, ({ value }) => value === 0)).toBeCloseTo(0.61, 3);
    expect(chanceOfBonus(1, 3)).toBe(18 / 72);
    expect(chanceOfBonus(2, 7)).toBeCloseTo((15 + 6 * 12) / ((72 * 71) / 2), 12);
  });

  it('lets a zero cancel what came before, and halve once if it matches', () => {
    expect(resolve('3, 2, 0, 1')).toMatchObject({ bonus: 1, difficulty: 8 });
    expect(resolve('0 mind; 0 MIND').difficulty).toBe(4);
    expect(resolve('0 Mind', { difficulty: 7 }).difficulty).toBe(4);
    expect(resolve('0 Body', { denizenCard: 3 })).toMatchObject({ difficulty: 8, denizenCard: 0 });
  });

  it('takes nothing from a flipped zero', () => {
    expect(
      resolveCards({ difficulty: 8, type: 'Mind', denizenCard: 0 }, [
        { value: 2 },
        { value: 0, type: 'Mind', flipped: true },
      ]),
    ).toMatchObject({ bonus: 2, difficulty: 8 });
  });

  it('names a card that does not exist', () => {
    expect(work(map, 'Cards played', { cards: '3, 7' }).faults.cards).toMatch(/“7” is no card/);
  });

  it('never draws past five', () => {
    expect([
      cardsToDraw(4, 'Amazing'),
      cardsToDraw(0, 'Amazing'),
      cardsToDraw(2, 'Failure'),
    ]).toEqual([1, 3, 0]);
  });

  it('deals, plays, sells and draws through several shuffles with no card in two places', () => {
    const press = (before, label) => {
      const { hands, edits } = work(before, 'Deck of Void');
      const offered = [...hands[0].cards.map(({ play }) => play), ...edits];
      return edited(
        before,
        offered.find((edit) => edit.label.startsWith(label)),
      );
    };
    let playing = press(press(press(map, 'Shuffle'), 'Play'), 'Buy');
    expect(incursionOf(playing).party[0].vajra.map(({ held }) => held)).toEqual([3, 1]);
    for (let attempt = 0; attempt < 80; attempt++) {
      playing = press(press(press(playing, 'Play'), 'Play'), 'End attempt');
      const { pile, hands } = tableOf(playing);
      expect(hands.map((hand) => hand.length)).toEqual([5, 5]);
      expect(new Set([...pile, ...hands.flat()]).size).toBe(pile.length + 10);
    }
    expect(tableOf(playing).shuffles).toBeGreaterThan(2);
  });
});

describe('Aura and vajra', () => {
  it('drops a state for each point not absorbed', () => {
    expect([
      auraAfter('Stable', 4, 2),
      auraAfter('Stable', 3, 0),
      auraAfter('Weakened', 1, 5),
    ]).toEqual(['Cracked', 'Shattered', 'Weakened']);
  });

  it('returns what was invested only for the goal, or by option what survivors did not spend', () => {
    const settle = (...rest) => settleVajra({ held: 10, invested: 6, spent: 2 }, ...rest);
    expect([
      settle('Cracked', true, false),
      settle('Stable', false, false),
      settle('Stable', false, true),
      settle('Shattered', true, true),
    ]).toEqual([10, 4, 8, 4]);
  });

  it('burns only invested Aether, and records the damage on the player', () => {
    const hurt = edited(map, work(map, 'Aura damage', { damage: 4, burnt: 2 }).edits[0]);
    const [{ aura, vajra }] = incursionOf(hurt).party;
    expect([aura, vajra[0].spent]).toEqual(['Cracked', 2]);
    expect(work(hurt, 'Aura damage', { burnt: 9 }).faults.burnt).toMatch(/^Only 1 invested/);
  });

  it('takes the entry fee from each player, or once from the party, and never on credit', () => {
    const party = [1, 3].map((held) => ({ vajra: [{ held, invested: 0 }] }));
    const left = (price, oneFee) => afterEntryFee({ party, oneFee }, price)?.map(vajraHeld);
    expect([left(1, false), left(2, false), left(2, true)]).toEqual([[0, 2], undefined, [0, 2]]);
  });

  it('settles the ledger into the party', () => {
    const after = edited(map, work(map, 'Closing ledger').edits[0]);
    expect(incursionOf(after).party[0].vajra[0]).toMatchObject({ held: 1, invested: 0 });
  });
});

describe('entering', () => {
  const price = (name, on = undefined) => entryPrice(map, named(map, name), on).vajra;

  it('costs 1 at the Ring or a fresh counterpart, 2 with a key, and is otherwise barred', () => {
    expect(['Toll Arch', 'Tide Chapel', 'Ash Market', 'Belfry'].map((name) => price(name))).toEqual(
      [1, 1, 2, undefined],
    );
  });

  it('counts a visit from its day until a lunar month later', () => {
    expect(
      ['2031-03-01', '2031-03-02', '2031-03-31', '2031-04-01'].map((on) =>
        price('Tide Chapel', on),
      ),
    ).toEqual([undefined, 1, 1, undefined]);
  });

  it('costs four players 8 vajra with a key', () => {
    expect(partyFee({ party: [{}, {}, {}, {}], oneFee: false }, 2)).toBe(8);
  });

  it('finds the route of least damage', () => {
    expect(work(map, 'Least-damage route').lines.map(({ text }) => text)).toEqual([
      'Tide Chapel → Gull Gallery → Belfry',
      '2',
      '0 to survive, 2 to stay Stable',
    ]);
  });
});

describe('the checks', () => {
  it.each([
    [[], () => {}],
    [['no-goal'], (_, copy) => (named(copy, 'Belfry').goal = false)],
    [['goal-unaffordable'], (data) => data().party.push({ name: 'Pauper' })],
    [['realm-barred'], (data) => delete data().party[0].realmKeys],
    [['visit-expiring'], (data) => (data().nextGame = '2031-04-01')],
    [
      [],
      (data) =>
        Object.assign(data('The Verger'), { auraDamage: 4 }) &&
        Object.assign(data(), { aetherPerPoint: 3 }),
    ],
    [
      ['shattering'],
      (data) =>
        Object.assign(data('The Verger'), { auraDamage: 4 }) &&
        Object.assign(data(), { aetherPerPoint: 4 }),
    ],
    [['challenge-incomplete'], (data) => delete data('The Verger').actionType],
    [['realm-count'], (data) => (data('Ember').ring = true)],
  ])('report %j', (rules, change) => {
    expect(rulesBroken(changed(change))).toEqual(rules);
  });
});

it('keeps a type of vajra in its holders’ purses while it is renamed key by key', () => {
  const after = ['Brine, E', 'Brine, ', 'Brine, Cinder', 'Brine, Cinder, Salt'].reduce(
    (shown, vajraTypes) => {
      const data = { ...shown.rulesets[shadowlands.id], vajraTypes };
      return edited(map, editRulesetData(shadowlands, {}, data, 'vajraTypes'));
    },
    map,
  );
  const types = incursionOf(after).party.map(({ vajra }) => vajra.map(({ type }) => type));
  expect(types).toEqual([
    ['', 'Cinder'],
    ['', 'Brine'],
  ]);
});

it('keeps a renamed player’s visits theirs', () => {
  const data = map.rulesets[shadowlands.id];
  const party = data.party.with(1, { ...data.party[1], name: 'The Pilot' });
  const after = edited(map, editRulesetData(shadowlands, {}, { ...data, party }, 'party 1 name'));
  const visitors = Object.values(after.frames).flatMap((frame) =>
    placeOf(frame).visits.map(({ player }) => player),
  );
  expect(visitors).toContain('The Pilot');
  expect(visitors).not.toContain('The Ferrywoman');
});
