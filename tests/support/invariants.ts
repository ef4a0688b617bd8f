import { expect } from 'vitest';
import { parseProject } from '../../shared/file/parse-project';
import { projectOf } from '../../shared/file/project';
import { serialiseProject } from '../../shared/file/serialise-project';

/** Saved and opened again, the map is the same and needs no repair. */
export function expectWhole(map) {
  const reopened = parseProject(serialiseProject(projectOf(map)));
  expect(reopened.reason).toBeUndefined();
  expect(reopened.value.repairs).toEqual([]);
  expect(reopened.value.project.map).toEqual(map);
}

export function fileWith(map, more = {}) {
  return JSON.stringify({ format: 'datasphere-atlas', version: 1, map, ...more });
}
