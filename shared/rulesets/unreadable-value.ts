import type { Check, Finding } from '../checks/check';
import { isJsonObject } from '../file/json';
import { excerpt } from '../file/salvage';
import { collectionOf, isA, type ElementId } from '../model/ids';
import { allElements, isThing, type AtlasMap } from '../model/map';
import { quoted } from '../rules/wording';
import { isUnreadable, type Field, type Fields } from './field';
import type { Ruleset } from './ruleset';

function adviceOn({ control }: Field): string {
  if (control.kind === 'date') return 'Write it as 2031-03-14, or as 14 March 2031.';
  if (control.kind === 'number')
    return `Give a whole number from ${control.min} to ${control.max}.`;
  return 'Set it again in the inspector.';
}

function faultsIn(fields: Fields = {}, raw: unknown): { field: Field; value: unknown }[] {
  const data = isJsonObject(raw) ? raw : {};
  return Object.entries(fields).flatMap(([key, field]) => {
    const [value, { control }] = [data[key], field];
    if (isUnreadable(field, value)) return [{ field, value }];
    return control.kind === 'list' && Array.isArray(value)
      ? value.flatMap((entry) => faultsIn(control.fields, entry))
      : [];
  });
}

function* findingsOf(map: AtlasMap, { id, name, fields }: Ruleset): Generator<Finding> {
  function* tell(own: Fields | undefined, raw: unknown, subject?: ElementId): Generator<Finding> {
    for (const { field, value } of raw ? faultsIn(own, raw) : []) {
      const what = `“${field.label}”${subject ? ` of ${quoted(map, subject)}` : ''} is ${excerpt(value)}`;
      yield {
        message: `${what}, which ${name} cannot read. It is kept but not used, and that ruleset’s other checks wait for it. ${adviceOn(field)}`,
        subjects: subject ? [subject] : [],
      };
    }
  }
  yield* tell(fields.map, map.rulesets[id]);
  for (const thing of allElements(map).filter(isThing)) {
    yield* tell(fields[collectionOf(thing.id)], thing.rulesets[id], thing.id);
    for (const quality of isA(thing, 'nodes', 'frames') ? thing.qualities : [])
      yield* tell(fields.qualities, quality.rulesets[id], thing.id);
  }
}

/** A ruleset's own checks, which would mislead if they ran on a value that is being ignored. */
export function checksOf(map: AtlasMap, ruleset: Ruleset): readonly Check[] {
  const findings = [...findingsOf(map, ruleset)];
  if (findings.length === 0) return ruleset.checks;
  return [
    {
      id: 'unreadable-value',
      severity: 'warning',
      title: 'Value that cannot be read',
      find: () => findings,
    },
  ];
}
