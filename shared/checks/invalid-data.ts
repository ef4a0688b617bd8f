import { findElement } from '../model/map';
import type { Check } from './check';

export const invalidData: Check = {
  id: 'invalid-data',
  severity: 'error',
  title: 'Repaired on loading',

  *find(map, _analysis, repairs) {
    for (const { message, subjects } of repairs) {
      yield { message, subjects: subjects.filter((id) => findElement(map, id)) };
    }
  },
};
