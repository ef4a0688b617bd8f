import { GONE, inOneStep, type Edit } from '../edits/edit';
import { updateHeader } from '../edits/update';
import { isA, type ElementId } from '../model/ids';
import { findElement, isThing, type AtlasMap, type MapHeader } from '../model/map';
import { followRenames } from './renaming';
import type { Ruleset, RulesetData } from './ruleset';

/** The map, an element, or one of an element's qualities by its index. */
export interface DataPlace {
  id?: ElementId;
  quality?: number;
}

export function dataHolder(
  map: AtlasMap,
  { id, quality }: DataPlace,
): Pick<MapHeader, 'rulesets'> | undefined {
  if (!id) return map;
  const element = findElement(map, id);
  if (!isThing(element)) return undefined;
  if (quality === undefined) return element;
  return isA(element, 'nodes', 'frames') ? element.qualities[quality] : undefined;
}

export function setRulesetData(
  rulesetId: string,
  place: DataPlace,
  data: RulesetData,
  label: string,
): Edit {
  return {
    label,
    apply(map) {
      const holder = dataHolder(map, place);
      if (!holder) return GONE;
      if (Object.keys(data).length > 0) holder.rulesets[rulesetId] = data;
      else delete holder.rulesets[rulesetId];
    },
  };
}

/** What the GM enters in a ruleset's form. `typed` is the path of the field that is being typed in. */
export function editRulesetData(
  ruleset: Ruleset,
  place: DataPlace,
  data: RulesetData,
  typed?: string,
): Edit {
  const label = `Edit ${ruleset.name}`;
  const set = setRulesetData(ruleset.id, place, data, label);
  const mergeKey = typed && [ruleset.id, place.id, place.quality, typed].join(' ');
  if (place.id || !typed) return { ...set, mergeKey };
  return {
    label,
    mergeKey,
    // A half-typed name may be blank or another's, so each keystroke renames from the start.
    supersedes: true,
    apply: (map, before) =>
      inOneStep(label, [set, followRenames(ruleset, before)]).apply(map, before),
  };
}

/** Switching a ruleset off hides its data and keeps it. */
export function switchRuleset({ id, name }: Ruleset, on: boolean): Edit {
  return updateHeader(`Switch ${name} ${on ? 'on' : 'off'}`, (header) => {
    if (header.activeRulesets.includes(id) === on) return;
    header.activeRulesets = on
      ? [...header.activeRulesets, id]
      : header.activeRulesets.filter((other) => other !== id);
  });
}
