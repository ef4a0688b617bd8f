import type { Mark } from '../../model/play/effects';
import type { Character } from '../state';
import type { Turn } from '../turn';

export function endMarks(turn: Turn, who: Character, ...marks: readonly Mark[]): void {
  for (const { id, who: bearer, mark } of [...turn.state.effects.values()])
    if (bearer === who.id && mark && marks.includes(mark)) turn.record({ kind: 'end', effect: id });
}
