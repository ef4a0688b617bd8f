import { COLLECTIONS, KINDS } from '../../shared/model/ids';
import { ELEMENT_SCHEMAS, headerSchema } from '../../shared/model/map';

const WRAPPERS = ['default', 'prefault', 'optional'];

function unwrapped(schema) {
  return WRAPPERS.includes(schema.def.type) ? unwrapped(schema.unwrap()) : schema;
}

/** The kind of element that a field refers to, if it holds an id. */
export function idKindOf(schema) {
  const pattern = schema.def.checks?.[0]?._zod.def.pattern;
  return /^\^\((\w+)/.exec(pattern?.source ?? '')?.[1];
}

/** Each leaf of a schema with its path, where `*` is any entry of a list. */
export function leavesOf(wrapped, path = []) {
  const schema = unwrapped(wrapped);
  if (schema.def.type === 'array') return leavesOf(schema.element, [...path, '*']);
  if (schema.def.type !== 'object') return [{ path: path.join('.'), schema }];
  return Object.entries(schema.shape).flatMap(([field, inner]) =>
    leavesOf(inner, [...path, field]),
  );
}

/** A value with every field set, and none to its default. */
function filled(wrapped, field) {
  const schema = unwrapped(wrapped);
  const usual = wrapped.def.defaultValue;
  const kind = idKindOf(schema);
  if (kind) return `${kind}_a`;
  switch (schema.def.type) {
    case 'object':
      return Object.fromEntries(
        Object.entries(schema.shape).map(([name, inner]) => [name, filled(inner, name)]),
      );
    case 'array':
      return [filled(schema.element, field)];
    case 'record':
      return { some: filled(schema.valueType, field) };
    case 'enum':
      return schema.options.findLast((option) => option !== usual);
    case 'literal':
      return schema.def.values.find((option) => option !== usual);
    case 'boolean':
      return true;
    case 'number':
      return field === 'x' || field === 'y' ? 40 : 2;
    default:
      return `${field}: a | b\n“ж” 門`;
  }
}

/** The `map` of a file in which every field of every kind of element is used. */
export function mapWithEveryField() {
  const map = filled(headerSchema);
  for (const collection of COLLECTIONS) map[collection] = [filled(ELEMENT_SCHEMAS[collection])];
  map.frames[0] = { ...map.frames[0], parent: 'frame_b', ejects: { to: 'frame_b', when: 'Hurt' } };
  map.frames[0].emblem = 'stone-tower';
  map.frames.push({ id: `${KINDS.frames}_b`, name: 'Outer', node: 'node_a', number: 1 });
  map.barriers[0].to = 'frame_b';
  map.conduits[0].ends.push({ frame: 'frame_b' }, {});
  return map;
}
