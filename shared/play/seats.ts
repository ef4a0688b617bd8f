import type { AtlasMap } from '../model/map';
import type { RulesetFact } from '../model/play/rulesets';
import { activeRulesets } from '../rulesets/active';
import type { Ruleset, RulesetData, Seat } from '../rulesets/ruleset';
import { nameKey } from '../text/escapes';
import type { PlayState } from './state';

/** A seat, and what the log knows its holder by. */
export interface TakenSeat extends Seat {
  holder: Pick<RulesetFact, 'who' | 'listedAs'>;
}

/**
 * The players of an optional ruleset: those of its set-up, then the other characters. A character
 * takes the seat that has their name, and keeps it if they are renamed.
 */
export function seatsAt({ map, party, holdings }: PlayState, ruleset: Ruleset): TakenSeat[] {
  const logged = holdings.filter((held) => held.ruleset === ruleset.id);
  const standing = new Set(party.values());
  const seats = ruleset.tabletop.seats(map);
  const listed = seats.map((seat, at): TakenSeat => {
    const isFirstOfName = seats.findIndex(({ name }) => name === seat.name) === at;
    const listedAs = isFirstOfName ? seat.name : `${seat.name} #${at + 1}`;
    const own = logged.find((held) => held.listedAs === listedAs);
    const who =
      [...standing].find(({ id }) => id === own?.who) ??
      [...standing].find(({ name }) => nameKey(name) === nameKey(seat.name));
    if (who) standing.delete(who);
    const theirs = who && logged.find((held) => held.who === who.id);
    return {
      name: who?.name ?? seat.name,
      listed: seat.listed,
      data: { ...seat.data, ...theirs?.data, ...own?.data },
      holder: { listedAs, ...(who && { who: who.id }) },
    };
  });
  const others = [...standing].map(({ id, name }): TakenSeat => ({
    name,
    listed: undefined,
    data: logged.find((held) => held.who === id)?.data ?? {},
    holder: { who: id },
  }));
  return [...listed, ...others];
}

function sharedAt({ map, holdings }: PlayState, { id, tabletop }: Ruleset): RulesetData {
  const logged = holdings.find(
    ({ ruleset, who, listedAs }) => ruleset === id && who === undefined && listedAs === undefined,
  );
  return { ...tabletop.shared?.(map), ...logged?.data };
}

/** The data of each ruleset that play has a bearing on, as it now stands. */
export function rulesetDataAtTable(state: PlayState): AtlasMap['rulesets'] {
  if (state.party.size === 0 && state.holdings.length === 0) return {};
  return Object.fromEntries(
    activeRulesets(state.map).flatMap((ruleset) => {
      const [seats, shared] = [seatsAt(state, ruleset), sharedAt(state, ruleset)];
      const data = ruleset.tabletop.laidOver?.(state.map, seats, shared);
      return data ? [[ruleset.id, data]] : [];
    }),
  );
}
