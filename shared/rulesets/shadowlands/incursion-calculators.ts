import { nodesInOrder, framesOf } from '../../model/lookup';
import { nameOf } from '../../model/map';
import { quotedList } from '../../rules/wording';
import { date, flag, frame, number, oneOf } from '../field';
import { goalsOf, writeRoute } from '../route-among';
import { calculator } from '../ruleset';
import { aetherToSurvive, settleVajra } from './aura';
import { affordableEntries, entryPrice, partyFee } from './entry-price';
import { AETHER, incursionOf, judgePurse, playerNames } from './fields';
import { leastDamageRoute } from './least-damage';
import { afterEntryFee, seated, store, takeBlow } from './party';

export const entryPrices = calculator(
  'Entry prices',
  { on: date('On another date') },
  (map, { on }) => {
    const incursion = incursionOf(map);
    const frames = [
      ...nodesInOrder(map).flatMap(({ id }) => framesOf(map, id)),
      ...framesOf(map, undefined),
    ];
    const lines = ([1, 2, undefined] as const).flatMap((price) => {
      const ids = frames
        .filter((each) => entryPrice(map, each, on || incursion.date).vajra === price)
        .map(({ id }) => id);
      const label = price
        ? `${price} vajra (${partyFee(incursion, price)} for the party)`
        : 'Barred';
      return ids.length > 0 ? [{ label, text: quotedList(map, ids) }] : [];
    });
    const edits = [1, 2].flatMap((price) => {
      const party = afterEntryFee(incursion, price);
      return party?.length ? [store(map, `Pay the fee of ${price}`, { party })] : [];
    });
    return { lines, edits };
  },
);

export const leastDamage = calculator(
  'Least-damage route',
  {
    from: frame('From', 'The best entry they can pay for'),
    to: frame('To', 'The goal'),
  },
  (map, { from, to }) => {
    const goals = to ? [to] : goalsOf(map);
    if (goals.length === 0)
      return { lines: [], faults: { to: 'Choose a frame, or mark one as the goal.' } };
    const found = leastDamageRoute(
      map,
      from ? [from] : affordableEntries(map).map(({ id }) => id),
      goals,
    );
    if (!found)
      return {
        lines: [
          {
            label: 'Route',
            text: `No way leads to ${goals.map((id) => nameOf(map, id)).join(' or ')}.`,
          },
        ],
      };
    const { aetherPerPoint } = incursionOf(map);
    return {
      route: found.route.elements,
      lines: [
        { label: 'Route', text: writeRoute(map, found.route) },
        { label: 'Aura damage', text: `${found.damage}` },
        {
          label: 'Aether to bring',
          text: `${aetherToSurvive(found.damage, aetherPerPoint)} to survive, ${found.damage * aetherPerPoint} to stay Stable`,
        },
      ],
    };
  },
);

export const auraDamage = calculator(
  'Aura damage',
  {
    player: oneOf('Player', playerNames),
    damage: number('Damage', 1),
    burnt: number('Aether burnt', 0),
  },
  (map, { damage, burnt, ...values }) => {
    const { party } = incursionOf(map);
    const { seat, player } = seated(map, values.player);
    if (!player) return { lines: [], faults: { player: 'Add the party first.' } };
    const blow = takeBlow(map, player, damage, burnt);
    if (!blow.ok) return { lines: [], faults: { burnt: blow.reason } };
    return {
      lines: [{ label: player.name || 'Unnamed', text: blow.value.text }],
      edits: [store(map, 'Take the damage', { party: party.with(seat, blow.value.after) })],
    };
  },
);

export const ledger = calculator(
  'Closing ledger',
  { achieved: flag('The mythic goal was achieved') },
  (map, { achieved }) => {
    const { party, survivorsKeep } = incursionOf(map);
    const faulty = party.find(({ vajra }) =>
      vajra.some((purse) => Object.values(judgePurse(purse).faults ?? {}).some(Boolean)),
    );
    if (faulty)
      return {
        lines: [
          {
            label: faulty.name,
            text: 'has invested or spent more vajra than is possible. Mend that first.',
          },
        ],
      };
    const settled = party.map((player) => ({
      ...player,
      aura: 'Stable' as const,
      vajra: player.vajra.map((purse) => ({
        ...purse,
        held: settleVajra(purse, player.aura, achieved, survivorsKeep),
        invested: 0,
        spent: 0,
      })),
    }));
    return {
      lines: party.map(({ name, vajra }, seat) => ({
        label: name || 'Unnamed',
        text:
          vajra
            .map(
              ({ type, held }, index) =>
                `${type || AETHER} ${held} → ${settled[seat]?.vajra[index]?.held}`,
            )
            .join(', ') || 'no vajra',
      })),
      edits: party.length > 0 ? [store(map, 'Settle the incursion', { party: settled })] : [],
    };
  },
);
