import { GONE, type Edit } from '../edits/edit';
import { updateHeader } from '../edits/update';
import type { ElementId } from '../model/ids';
import { findElement, type AtlasMap, type MapHeader } from '../model/map';
import type { Ruleset } from './ruleset';

export type RulesetData = MapHeader['rulesets'][string];

/** The map, an element, or one of an element's qualities by its index. */
export interface DataPlace {
  id?: ElementId;
  quality?: number;
}

export function dataHolder(
  map: AtlasMap,
  { id, quality }: DataPlace,
): Pick<MapHeader, 'rulesets'> | undefined {
  const element = id ? findElement(map, id) : map;
  if (!element || !('rulesets' in element)) return undefined;
  if (quality === undefined) return element;
  return 'qualities' in element ? element.qualities[quality] : undefined;
}

export function setRulesetData(
  rulesetId: string,
  place: DataPlace,
  data: RulesetData,
  label: string,
  mergeKey?: string,
): Edit {
  return {
    label,
    mergeKey,
    apply(map) {
      const holder = dataHolder(map, place);
      if (!holder) return GONE;
      if (Object.keys(data).length > 0) holder.rulesets[rulesetId] = data;
      else delete holder.rulesets[rulesetId];
    },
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
