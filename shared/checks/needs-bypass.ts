import { keyRings } from '../analysis/key-rings';
import { subjectsOfStop, writeStop } from '../analysis/proof/wording';
import type { Check } from './check';

export const needsBypass: Check = {
  id: 'needs-bypass',
  severity: 'warning',
  title: 'The keys are not enough',

  *find(map, { proof, remedy, unlocking }) {
    const [stop] = proof.stops;
    if (!stop || !proof.keysFallShort || keyRings(unlocking).length > 0) return;
    yield {
      message: `No order of play finishes without a bypass. ${writeStop(map, stop)}`,
      subjects: subjectsOfStop(stop),
      fix: remedy,
    };
  },
};
