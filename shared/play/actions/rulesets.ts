import { difference, isEqual } from 'es-toolkit';
import { fail } from '../../base/result';
import { applyEdit, type Edit } from '../../edits/edit';
import { activeRulesets } from '../../rulesets/active';
import type { Deed, Hand, Ruleset, RulesetData, SeatRow } from '../../rulesets/ruleset';
import { counted } from '../../text/wording';
import { asTheyLeftIt } from '../as-left';
import { seatsAt, type TakenSeat } from '../seats';
import type { Character, PlayState } from '../state';
import type { Action, Turn } from '../turn';

/** Records only what differs, so that all else goes on following the set-up. Says whether anything did. */
function keep(
  turn: Turn,
  { id }: Ruleset,
  holder: TakenSeat['holder'],
  before: RulesetData = {},
  after: RulesetData = {},
): boolean {
  const changed = Object.entries(after).filter(([key, value]) => !isEqual(before[key], value));
  if (changed.length > 0)
    turn.record({ kind: 'ruleset', ruleset: id, ...holder, data: Object.fromEntries(changed) });
  return changed.length > 0;
}

function wordsOf({ parts, cards = [] }: SeatRow): string[] {
  return [...parts.map(({ text }) => text), counted(cards.length, 'card')];
}

/** What a calculator would do to the map as they left it, as an event of the log. */
export function atTheTable(edit: Edit): Action {
  return {
    title: edit.label,
    run(turn) {
      const before = asTheyLeftIt(turn.state);
      const { map: after, refused } = applyEdit(before, edit);
      if (refused) return fail(refused);
      const lines: string[] = [];
      for (const ruleset of activeRulesets(before)) {
        const { tabletop } = ruleset;
        const [olds, news] = [tabletop.seats(before), tabletop.seats(after)];
        seatsAt(turn.state, ruleset).forEach(({ name, holder }, at) => {
          const [old, seat] = [olds[at], news[at]];
          if (!old || !seat || !keep(turn, ruleset, holder, old.data, seat.data)) return;
          const changes = difference(
            wordsOf(tabletop.row(after, seat, at)),
            wordsOf(tabletop.row(before, old, at)),
          );
          if (changes.length > 0) lines.push(`${name || 'Unnamed'}: ${changes.join(', ')}.`);
        });
        keep(turn, ruleset, {}, tabletop.shared?.(before), tabletop.shared?.(after));
      }
      if (turn.event.facts.length > 0)
        for (const line of [`${edit.label}.`, ...lines]) turn.say(line);
      return undefined;
    },
  };
}

function actionOf(ruleset: Ruleset, seat: TakenSeat, deed: Deed): Action {
  return {
    title: deed.title,
    run(turn) {
      const done = deed.run(turn);
      if (!done.ok) return done;
      keep(turn, ruleset, seat.holder, seat.data, done.value.data);
      turn.say(done.value.line);
      return undefined;
    },
  };
}

export interface CharacterRow {
  parts: (Omit<SeatRow['parts'][number], 'deeds'> & { actions: Action[] })[];
  cards: Hand['cards'];
}

/** What the rulesets that are on keep for a character, and what can be done with it. */
export function rulesetRowOf(state: PlayState, { id }: Character): CharacterRow {
  const row: CharacterRow = { parts: [], cards: [] };
  for (const ruleset of activeRulesets(state.map)) {
    const seats = seatsAt(state, ruleset);
    const seat = seats.find(({ holder }) => holder.who === id);
    if (!seat) continue;
    const { parts, cards = [] } = ruleset.tabletop.row(
      asTheyLeftIt(state),
      seat,
      seats.indexOf(seat),
    );
    for (const { deeds, ...part } of parts)
      row.parts.push({ ...part, actions: deeds.map((deed) => actionOf(ruleset, seat, deed)) });
    row.cards.push(...cards);
  }
  return row;
}
