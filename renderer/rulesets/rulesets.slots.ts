import Calculator from '@lucide/svelte/icons/calculator';
import { activeRulesets } from '../../shared/rulesets/active';
import type { Slot } from '../commands/slot';
import { session } from '../session/session.svelte';
import RulesetPanel from './RulesetPanel.svelte';
import RulesetSections from './RulesetSections.svelte';
import RulesetSwitches from './RulesetSwitches.svelte';

export const slots: Slot[] = [
  {
    id: 'rulesets',
    place: 'side',
    order: 80,
    title: 'Ruleset',
    icon: Calculator,
    component: RulesetPanel,
    when: () => activeRulesets(session.map).length > 0,
  },
  { id: 'rulesets.fields', place: 'inspector', order: 40, component: RulesetSections },
  {
    id: 'rulesets.switches',
    place: 'inspector',
    order: 90,
    component: RulesetSwitches,
    when: () => session.selection.length === 0,
  },
];
