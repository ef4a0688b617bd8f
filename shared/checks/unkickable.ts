import { lockName } from '../rules/wording';
import { capitalised } from '../text/wording';
import type { Check } from './check';
import { lockSites } from './lock-sites';

export const unkickable: Check = {
  id: 'unkickable',
  severity: 'note',
  title: 'Cannot be kicked',

  *find(map, analysis) {
    const sites = lockSites(analysis, (one) => one.level > 0 && one.bypass.method === 'codebreak');
    for (const { gate } of sites) {
      yield {
        message: `${capitalised(lockName(map, gate.owner))} is level ${gate.level}, too high to kick. Codebreaking takes ${gate.bypass.time.text}.`,
        subjects: [gate.owner],
      };
    }
  },
};
