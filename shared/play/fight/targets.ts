import { fail, type Failure } from '../../base/result';
import type { PlaceId } from '../../model/ids';
import { isReal } from '../../model/real-world';
import type { Turn } from '../turn';

/** A frame has no distances, so an area takes in so many chosen targets. In the real it takes all in it. */
const MOST_IN_AN_AREA = 4;

/** Has the GM tick who is caught, of all that are there. */
export function askTargets<T extends { name: string }>(
  turn: Turn,
  place: PlaceId,
  candidates: readonly T[],
  reach: 'area' | 'everyone',
): T[] | Failure {
  const most = reach === 'area' && !isReal(turn.map, place) ? MOST_IN_AN_AREA : Infinity;
  const caught = candidates.filter(({ name }, index) => turn.flag(`At ${name}`, index < most));
  if (caught.length > most) return fail(`In a frame, an area takes in at most ${most} targets.`);
  return caught.length > 0 ? caught : fail('Tick who it is aimed at.');
}
