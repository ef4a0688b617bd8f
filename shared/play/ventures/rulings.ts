import { USUAL_CAPACITY } from '../actions/vertices';
import type { Ruling } from '../rulings';
import { TETHERED } from './bodies';
import { CRAFTING } from './foundry';
import { LAYER } from './layer-state';
import { SALVAGE } from './salvage';
import { WAKING } from './unplugging';

/** By topic, as the table's rules list them. */
export const VENTURE_RULINGS: Record<string, Ruling[]> = {
  'Ancient layers': Object.values(LAYER),
  Vertices: [USUAL_CAPACITY, TETHERED, WAKING],
  'Crafting and salvage': [...Object.values(CRAFTING), ...Object.values(SALVAGE)],
};
