import { isInTheReal } from '../../shared/play/state';
import type { Action } from '../../shared/play/turn';
import { craft, isSeed, plantSeed } from '../../shared/play/ventures/foundry';
import { receiveGlimmer, sendGlimmer } from '../../shared/play/ventures/glimmers';
import { layerAt } from '../../shared/play/ventures/layer-state';
import { fallIntoLayer, letOutOfLayer } from '../../shared/play/ventures/layers';
import { hasMark } from '../../shared/play/ventures/marks';
import { salvage } from '../../shared/play/ventures/salvage';
import type { MenuItem } from '../ui/types';
import { preview } from './acting';
import { table } from './table.svelte';

/** What can happen anywhere, less what cannot happen to those who act. */
export function ventureItems(): MenuItem[] {
  const { state, acting } = table;
  const [first] = acting;
  if (!first) return [];
  const isInReal = isInTheReal(state.map, first);
  const isInLayer = layerAt(state.map, first.place) !== undefined;
  const hasSeed = acting.some(({ belongings }) => belongings.some(isSeed));
  const offers: [label: string, action: Action, applies: boolean][] = [
    ['A glimmer arrives…', receiveGlimmer, true],
    ['Send a glimmer…', sendGlimmer, acting.some((who) => hasMark(state, who, 'daemon'))],
    ['Salvage…', salvage(), true],
    ['Craft in a foundry…', craft, !isInReal && !isInLayer],
    ['Plant a seed…', plantSeed, isInReal && hasSeed],
    ['Fall into an ancient layer…', fallIntoLayer, !isInReal && !isInLayer],
    ['Let them out of the layer…', letOutOfLayer, isInLayer],
  ];
  return offers.flatMap(([label, action, applies]) =>
    applies ? { label, group: 'ventures', run: () => preview(action) } : [],
  );
}
