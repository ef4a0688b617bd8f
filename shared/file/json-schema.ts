import { z } from 'zod';
import { list } from '../model/fields';
import { COLLECTIONS, idSchema } from '../model/ids';
import { playSchema } from '../model/log';
import { ELEMENT_SCHEMAS, headerSchema } from '../model/map';
import { pictureIdSchema, pictureSchema } from '../model/pictures';
import { FORMAT_NAME, FORMAT_VERSION } from './project';

/** The file holds lists where the map holds records, so that a repeated id cannot hide an element. */
export function jsonSchemaOfFile(): z.core.JSONSchema.BaseSchema {
  const lists = COLLECTIONS.map((collection) => [collection, list(ELEMENT_SCHEMAS[collection])]);
  const file = z.strictObject({
    format: z.literal(FORMAT_NAME),
    version: z.literal(FORMAT_VERSION),
    map: headerSchema.extend({
      ...Object.fromEntries(lists),
      pictures: z.record(pictureIdSchema, pictureSchema).optional(),
    }),
    plane: idSchema('planes').optional(),
    play: playSchema.optional(),
  });
  return z.toJSONSchema(file.meta({ title: 'Datasphere Atlas project' }), { io: 'input' });
}
