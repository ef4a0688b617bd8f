import ArrowDown from '@lucide/svelte/icons/arrow-down';
import ArrowUp from '@lucide/svelte/icons/arrow-up';
import type { Edit } from '../../../shared/edits/edit';
import { updateElements } from '../../../shared/edits/update';
import { storyOrder, type StoryPart } from '../../../shared/model/lookup';
import { session } from '../../session/session.svelte';
import Actions from '../controls/Actions.svelte';
import { alone, control } from '../field';

function swapOrder(part: StoryPart, other: StoryPart): Edit {
  return updateElements([part.id, other.id], 'Reorder', (each) => {
    each.order = each.id === part.id ? other.order : part.order;
  });
}

export const order = alone<StoryPart>({
  paths: ['order'],
  control({ map, first }) {
    const parts = storyOrder(map);
    const moves = [
      { label: 'List earlier', icon: ArrowUp, other: parts[parts.indexOf(first) - 1] },
      { label: 'List later', icon: ArrowDown, other: parts[parts.indexOf(first) + 1] },
    ];
    const actions = moves.map(({ other, ...move }) => ({
      ...move,
      disabled: !other,
      run: () => other && session.dispatch(swapOrder(first, other)),
    }));
    return control(Actions, { actions });
  },
});
