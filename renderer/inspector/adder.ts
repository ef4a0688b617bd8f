import type { Edit } from '../../shared/edits/edit';
import type { Icon, Option } from '../ui/types';

/** A button that adds an element: at once, or after asking where to. */
export type Adder = { label: string; icon: Icon } & (
  { edit: () => Edit } | { choices: () => Option<() => Edit>[] }
);
