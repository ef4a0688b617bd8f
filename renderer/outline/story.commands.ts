import {
  addChapter,
  addUsualChapters,
  HAS_USUAL_CHAPTERS,
  lacksUsualChapters,
} from '../../shared/edits/chapters';
import { currentFrame } from '../canvas/current';
import { editing, type Command } from '../commands/command';
import { offeredOn } from '../commands/context-menu';
import { onlyIf, selected } from '../commands/targets';
import { ELEMENT_ICONS } from '../elements/element-options';
import { addAndName } from '../inspector/add-and-name';
import { session } from '../session/session.svelte';

export const commands: Command[] = [
  offeredOn(
    ['chapters'],
    editing({
      id: 'add.chapter',
      title: 'Add Chapter',
      icon: ELEMENT_ICONS.chapters,
      menu: { name: 'Add', order: 104 },
      contextMenu: 104,
      run: () =>
        addAndName(
          addChapter(
            selected('chapters').at(-1) ?? selected('nodes').at(-1) ?? currentFrame()?.node,
          ),
        ),
    }),
  ),
  editing({
    id: 'add.usual-chapters',
    title: 'Add the Usual Chapters',
    menu: { name: 'Add', order: 105 },
    target: () => onlyIf(lacksUsualChapters(session.map), HAS_USUAL_CHAPTERS),
    run: () => session.dispatch(addUsualChapters()),
  }),
];
