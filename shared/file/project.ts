import { freeze } from 'immer';
import { z } from 'zod';
import { list } from '../model/fields';
import { freezeMap } from '../model/freeze';
import { COLLECTIONS, type ElementId } from '../model/ids';
import { ELEMENT_SCHEMAS, headerSchema, type AtlasMap } from '../model/map';
import { playSchema, type Play } from '../play/schema';

export const FORMAT_NAME = 'datasphere-atlas';
export const FORMAT_VERSION = 1;
export const PROJECT_EXTENSION = 'datasphere';

export interface Project {
  map: AtlasMap;
  play: Play;
}

/** Something impossible that loading found, and what it did about it. */
export interface Repair {
  message: string;
  subjects: ElementId[];
}

export function projectOf(map: AtlasMap): Project {
  return { map: freezeMap(map), play: freeze(playSchema.parse({}), true) };
}

/** The file holds lists where the map holds records, so that a repeated id cannot hide an element. */
export const fileSchema = z
  .strictObject({
    format: z.literal(FORMAT_NAME),
    version: z.literal(FORMAT_VERSION),
    map: headerSchema.extend(
      Object.fromEntries(
        COLLECTIONS.map((collection) => [collection, list(ELEMENT_SCHEMAS[collection])]),
      ),
    ),
    play: playSchema.optional(),
  })
  .meta({ title: 'Datasphere Atlas project' });
