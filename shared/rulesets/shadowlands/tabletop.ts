import { fail, ok } from '../../base/result';
import { isJsonObject } from '../../file/json';
import type { AtlasMap } from '../../model/map';
import { readFields } from '../field';
import type { Deed, Tabletop } from '../ruleset';
import { AURA_STATES } from './aura';
import { handOf } from './card-calculators';
import { AETHER, ID, incursionOf, judgePurse, PLAYER, vajraTypes, type Player } from './fields';
import { takeBlow } from './party';
import { tableOf } from './table';

const MOST = 999;

function auraDeeds(map: AtlasMap, player: Player): Deed[] {
  const damage: Deed = {
    title: 'Aura damage',
    run(ask) {
      const points = ask.number('Damage', 1, 1, MOST);
      const burnt = ask.number('Aether burnt', 0, 0, MOST);
      const blow = takeBlow(map, player, points, burnt);
      if (!blow.ok) return blow;
      const { aura, vajra } = blow.value.after;
      const burning = burnt > 0 ? `, and burns ${burnt} Aether` : '';
      const line = `${player.name} takes ${points} Aura damage${burning}. ${blow.value.text}.`;
      return ok({ data: { aura, vajra }, line });
    },
  };
  const set: Deed = {
    title: 'Set the Aura',
    run(ask) {
      const states = AURA_STATES.map((id) => ({ id, name: id }));
      const aura = ask.choose('Aura', states, player.aura)?.id ?? player.aura;
      return ok({ data: { aura }, line: `${player.name}’s Aura is ${aura}.` });
    },
  };
  return [damage, set];
}

function writePurse({ type, held, invested, spent }: Player['vajra'][number]): string {
  const notes = [invested > 0 && `${invested} invested`, spent > 0 && `${spent} spent`];
  const detail = notes.filter(Boolean).join(', ');
  return `${type || AETHER} ${held}${detail && ` (${detail})`}`;
}

function vajraDeed({ name, vajra }: Player, type: string): Deed {
  return {
    title: type,
    run(ask) {
      const at = vajra.findIndex((purse) => (purse.type || AETHER) === type);
      const old = vajra[at] ?? {
        type: type === AETHER ? '' : type,
        held: 0,
        invested: 0,
        spent: 0,
      };
      const purse = {
        type: old.type,
        held: ask.number('Held', old.held, 0, MOST),
        invested: ask.number('Invested', old.invested, 0, MOST),
        spent: ask.number('Spent', old.spent, 0, MOST),
      };
      const fault = Object.values(judgePurse(purse).faults ?? {}).find(Boolean);
      if (fault) return fail(fault);
      return ok({
        data: { vajra: at < 0 ? [...vajra, purse] : vajra.with(at, purse) },
        line: `${name} has ${writePurse(purse)}.`,
      });
    },
  };
}

/** Each player has an Aura, vajra and a hand. The rest of the deck is shared. */
export const tabletop: Tabletop = {
  seats(map) {
    const { hands } = tableOf(map);
    return incursionOf(map).party.map(({ name, aura, vajra }, listed) => ({
      name,
      listed,
      data: { aura, vajra, hand: hands[listed] ?? [] },
    }));
  },

  shared(map) {
    const { shuffles, pile, played } = tableOf(map);
    return { shuffles, pile, played };
  },

  laidOver(map, seats, shared) {
    const own = map.rulesets[ID];
    const listedAs = (listed = -1): object => {
      const entry = Array.isArray(own?.party) && own.party[listed];
      return isJsonObject(entry) ? entry : {};
    };
    return {
      ...own,
      party: seats.map(({ name, listed, data: { hand: _hand, ...rest } }) => ({
        ...listedAs(listed),
        ...rest,
        name,
      })),
      table: { ...shared, hands: seats.map(({ data }) => data.hand ?? []) },
    };
  },

  row(map, { name, data }, at) {
    const player = readFields(PLAYER, { ...data, name });
    const held = player.vajra.map(({ type }) => type || AETHER);
    const types = [...new Set([AETHER, ...vajraTypes(map), ...held])];
    return {
      parts: [
        {
          text: `Aura ${player.aura}`,
          ailing: player.aura !== 'Stable',
          deeds: auraDeeds(map, player),
        },
        {
          text: player.vajra.map(writePurse).join(', ') || 'No vajra',
          deeds: types.map((type) => vajraDeed(player, type)),
        },
      ],
      cards: handOf(map, at),
    };
  },
};
