import { freeze } from 'immer';
import { freezeMap } from '../model/freeze';
import type { ElementId, PlaneId } from '../model/ids';
import { playSchema, type Play } from '../model/log';
import type { AtlasMap } from '../model/map';

export const FORMAT_NAME = 'datasphere-atlas';
export const FORMAT_VERSION = 2;
export const PROJECT_EXTENSION = 'datasphere';

export interface Project {
  map: AtlasMap;
  play: Play;
  /** The one that was chosen when it was saved. */
  plane?: PlaneId | undefined;
}

/** Something impossible that loading found, and what it did about it. */
export interface Repair {
  message: string;
  subjects: ElementId[];
}

export function projectOf(map: AtlasMap): Project {
  return { map: freezeMap(map), play: freeze(playSchema.parse({}), true) };
}
