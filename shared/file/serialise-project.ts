import { z } from 'zod';
import { memoise } from '../base/memoise';
import { COLLECTIONS, collectionOf } from '../model/ids';
import { playSchema } from '../model/log';
import { ELEMENT_SCHEMAS, headerSchema, recordOf, type MapElement } from '../model/map';
import { picturesShownIn } from '../model/shown-pictures';
import { isJsonObject } from './json';
import { FORMAT_NAME, FORMAT_VERSION, type Project } from './project';

const defaultsAsJson = new WeakMap<z.ZodDefault, string>();

function isDefault(schema: z.ZodDefault, value: unknown): boolean {
  if (typeof value !== 'object') return value === schema.def.defaultValue;
  if (!defaultsAsJson.has(schema))
    defaultsAsJson.set(schema, JSON.stringify(schema.def.defaultValue));
  return JSON.stringify(value) === defaultsAsJson.get(schema);
}

function optionFor(union: z.ZodUnion, value: unknown): z.core.$ZodType {
  const tag = 'discriminator' in union.def ? String(union.def.discriminator) : undefined;
  const fits = (option: z.core.$ZodType): boolean =>
    tag !== undefined && isJsonObject(value)
      ? [...(option._zod.propValues?.[tag] ?? [])].some((each) => each === value[tag])
      : z.safeParse(option, value).success;
  return union.options.find(fits) ?? z.unknown();
}

/** The value with its fields in the schema's order, less those that hold their default. */
function compact(schema: z.core.$ZodType, value: unknown): unknown {
  if (value === undefined) return undefined;
  // Zod's classes cannot be told apart by `instanceof` quickly, and `def.type` does not narrow them.
  switch (schema._zod.def.type) {
    case 'default':
      return isDefault(schema as z.ZodDefault, value)
        ? undefined
        : compact((schema as z.ZodDefault).unwrap(), value);
    case 'optional':
    case 'prefault':
      return compact((schema as z.ZodOptional).unwrap(), value);
    case 'array':
      return Array.isArray(value)
        ? value.map((entry) => compact((schema as z.ZodArray).element, entry))
        : value;
    case 'union':
      return compact(optionFor(schema as z.ZodUnion, value), value);
    case 'object': {
      if (!isJsonObject(value)) return value;
      const { shape } = schema as z.ZodObject;
      const written: Record<string, unknown> = {};
      for (const field in shape) {
        const entry = compact(shape[field], value[field]);
        if (entry !== undefined) written[field] = entry;
      }
      return written;
    }
    default:
      return value;
  }
}

const POINT = /\{\n +("x": [^\n]+)\n +("y": [^\n]+)\n +\}/g;

function write(value: unknown, indent: string): string {
  // Written out, this character would make the file look misread when it is next opened.
  const json = JSON.stringify(value, null, 2).replaceAll('\uFFFD', '\\ufffd');
  return json.replace(POINT, '{ $1 $2 }').replaceAll('\n', `\n${indent}`);
}

// Saving again after an edit writes only the elements that changed.
const writeElement = memoise(
  (element: MapElement) =>
    `      ${write(compact(ELEMENT_SCHEMAS[collectionOf(element.id)], element), '      ')}`,
);
const writeElements = memoise((record: Record<string, MapElement>) =>
  Object.values(record).map(writeElement).join(',\n'),
);

/** The text of a `.datasphere` file. The same project always gives the same bytes. */
export function serialiseProject({ map, play, plane }: Project): string {
  const parts = Object.entries(compact(headerSchema, map) ?? {}).map(
    ([field, value]) => `    "${field}": ${write(value, '    ')}`,
  );
  for (const collection of COLLECTIONS) {
    const elements = writeElements(recordOf(map, collection));
    if (elements) parts.push(`    "${collection}": [\n${elements}\n    ]`);
  }
  const pictures = Object.entries(picturesShownIn(map)).map(
    ([id, { type, width, height, data }]) =>
      `      "${id}": ${JSON.stringify({ type, width, height, data })}`,
  );
  if (pictures.length > 0) parts.push(`    "pictures": {\n${pictures.join(',\n')}\n    }`);
  return [
    '{',
    `  "format": "${FORMAT_NAME}",`,
    `  "version": ${FORMAT_VERSION},`,
    `  "map": {\n${parts.join(',\n')}\n  },`,
    ...(plane ? [`  "plane": "${plane}",`] : []),
    `  "play": ${write(compact(playSchema, play), '  ')}`,
    '}\n',
  ].join('\n');
}
