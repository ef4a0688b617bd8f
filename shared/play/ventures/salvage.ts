import { fail } from '../../base/result';
import { isIdOf } from '../../model/ids';
import { SECONDS } from '../../rules/durations';
import { HIGHEST_DIFFICULTY } from '../../rules/levels';
import { isBroken } from '../../rules/transit';
import { askTaker, receive } from '../actions/carrying';
import { NOBODY_ABLE, rollFor } from '../actions/rolling';
import { writeBelonging } from '../belongings';
import { core, ruled } from '../rulings';
import type { Action, Turn } from '../turn';
import { askFinds, CYPHERS_FOUND } from './finds';
import { sourcesAt, type Source } from './sources';

export const SALVAGE = {
  minutes: core('salvage.minutes', 'Minutes that salvaging takes', 15, 600),
  difficulty: core('salvage.difficulty', 'Difficulty of a search with no source', 3, 10),
  cyphers: CYPHERS_FOUND,
};

function endFunction(turn: Turn, { id, name }: Source): void {
  const vertice = isIdOf('vertices', id) && turn.map.vertices[id];
  const works = vertice ? !isBroken(vertice) : isIdOf('items', id);
  if (!works || !turn.flag(`It ruins ${name}`, true)) return;
  const ruined = `${name} no longer works`;
  if (vertice) turn.begin({ name: ruined, changes: [{ kind: 'break', on: vertice.id }] });
  else turn.record({ kind: 'seen', ids: [id] });
  turn.say(`${ruined}.`);
}

/** Of this source, or of one that the GM picks. */
export function salvage(of?: Pick<Source, 'id' | 'name' | 'printed'>): Action {
  return {
    title: of ? `Salvage ${of.name}` : 'Salvage',
    description: of?.printed || 'Our ruling: one roll for each source, against its level.',
    run(turn) {
      const sources = sourcesAt(turn.state, turn.here);
      const id =
        of?.id ?? turn.choose('Source', [...sources, { id: 'other', name: 'Something else' }])?.id;
      const source = sources.find((each) => each.id === id);
      if (of && !source) return fail(`There is nothing to salvage of ${of.name} here.`);
      const name = source?.name ?? turn.text('What it is', 'a wreck');
      const who = turn.choose('Who salvages', turn.able);
      if (!who) return NOBODY_ABLE;
      const usual = source?.level ?? ruled(turn.state, SALVAGE.difficulty);
      const difficulty = turn.number('Difficulty', usual, 0, HIGHEST_DIFFICULTY);
      const minutes = turn.number('Minutes', ruled(turn.state, SALVAGE.minutes), 0, 600);
      const { success } = rollFor(turn, who, 'intellect', 'salvage', difficulty);
      const finds = success ? askFinds(turn, source?.printed ?? '') : [];
      turn.say(
        `${who.name} salvages ${name}${finds.length > 0 ? '' : ', and gets nothing of use'}.`,
      );
      for (const thing of finds) {
        const taker =
          askTaker(turn, thing, turn.group, `Who takes ${writeBelonging(thing)}`) ?? who;
        turn.say(`${taker.name} takes ${writeBelonging(thing)}.`);
        receive(turn, taker, thing);
      }
      if (source) {
        turn.begin({ mark: 'salvaged', about: source.id });
        endFunction(turn, source);
      }
      return turn.pass(minutes * SECONDS.minute);
    },
  };
}
