import ListOrdered from '@lucide/svelte/icons/list-ordered';
import { setFrameNumber } from '../../../shared/edits/numbers';
import { framesOf } from '../../../shared/model/lookup';
import type { Frame, MapNode } from '../../../shared/model/places';
import { commandById, runCommand } from '../../commands/command';
import { session } from '../../session/session.svelte';
import NumberField from '../../ui/NumberField.svelte';
import Actions from '../controls/Actions.svelte';
import { alone, control } from '../field';

export const frameNumber = alone<Frame>({
  paths: ['number'],
  control: ({ first: { id, number } }) =>
    control(NumberField, {
      label: 'Number',
      hint: 'If another here has it, the two swap numbers.',
      min: 1,
      max: 1_000_000,
      value: number,
      onchange: (typed: number) => void session.dispatch(setFrameNumber(id, typed)),
      onrefuse: () => session.takeBack(setFrameNumber(id, number).mergeKey),
    }),
});

export const renumbering = alone<MapNode>({
  paths: [],
  control: ({ map, first }) =>
    control(Actions, {
      actions: [
        {
          label: 'Renumber in walking order',
          icon: ListOrdered,
          disabled: framesOf(map, first.id).length === 0,
          run: () => runCommand(commandById('order.renumber')),
        },
      ],
    }),
});
