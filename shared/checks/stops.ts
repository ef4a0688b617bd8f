import type { Analysis } from '../analysis/analysis';
import type { Proof } from '../analysis/proof/proof';
import { isOrdinaryFrame } from '../analysis/reach';
import { subjectsOfStop, writeStop } from '../analysis/proof/wording';
import type { AtlasMap } from '../model/map';
import type { Finding, Survey } from './check';

/** What a `no` is about, unless a warning about reach has said it already. */
export function concernOf(
  map: AtlasMap,
  { graph, reached, stranded }: Analysis,
  proof: Proof,
): 'goal' | 'home' | undefined {
  if (proof.verdict !== 'no') return undefined;
  const [stop] = proof.stops;
  switch (stop?.kind) {
    case 'trial':
      if (!stop.homeward) return 'goal';
      return stranded.has(stop.move.from) ? undefined : 'home';
    case 'cut-off': {
      const place = graph.placeOf.get(stop.goal);
      const isSaid = place && !reached.has(place) && isOrdinaryFrame(map, place);
      return isSaid ? undefined : 'goal';
    }
    case 'stranded':
      return stranded.has(stop.place) ? undefined : 'home';
    case 'no-way-in':
      return undefined;
    default:
      return 'goal';
  }
}

/** A map can be impossible although each of its frames can be reached by someone. */
export function stopsBeyondReach(map: AtlasMap, survey: Survey, about: 'goal' | 'home'): Finding[] {
  const { proof, remedy } = survey;
  if (concernOf(map, survey, proof) !== about) return [];
  const [stop] = proof.stops;
  if (!stop) return [{ message: 'No party can visit every goal and get home.', subjects: [] }];
  return [{ message: writeStop(map, stop), subjects: subjectsOfStop(stop), fix: remedy }];
}
