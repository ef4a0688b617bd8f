import { editing, type Command } from '../commands/command';
import { selected, some } from '../commands/targets';
import { chooseEmblem } from './choose-emblem';

export const commands: Command[] = [
  editing({
    id: 'drawing.emblem',
    title: 'Choose Emblem…',
    menu: { name: 'Edit', order: 250 },
    contextMenu: 1,
    target: () => some(selected('frames'), 'Select a frame to choose its emblem.'),
    run: chooseEmblem,
  }),
];
