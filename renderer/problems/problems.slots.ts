import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
import type { Slot } from '../commands/slot';
import { problems } from '../session/problems.svelte';
import Checking from './Checking.svelte';
import ProblemCount from './ProblemCount.svelte';
import ProblemsPanel from './ProblemsPanel.svelte';
import SelectionProblems from './SelectionProblems.svelte';

export const slots: Slot[] = [
  { id: 'checking', place: 'background', order: 0, component: Checking },
  {
    id: 'problems',
    place: 'dock',
    order: 0,
    title: 'Problems',
    icon: TriangleAlert,
    component: ProblemsPanel,
    badge: () => problems.counts.error + problems.counts.warning,
  },
  { id: 'problem-count', place: 'status', order: 0, component: ProblemCount },
  { id: 'selection-problems', place: 'inspector', order: 0, component: SelectionProblems },
];
