import { otherPlane } from './other-plane/other-plane';
import type { Ruleset } from './ruleset';
import { shadowlands } from './shadowlands/shadowlands';

export const RULESETS: readonly Ruleset[] = [shadowlands, otherPlane];
