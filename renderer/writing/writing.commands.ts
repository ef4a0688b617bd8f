import SpellCheck from '@lucide/svelte/icons/spell-check';
import { defineCommand, type Command } from '../commands/command';
import { onlyIf } from '../commands/targets';
import { checksSpelling, ownWords } from '../editor/spelling-choices';
import { session } from '../session/session.svelte';

export const commands: Command[] = [
  defineCommand({
    id: 'write.toggle',
    title: 'Writing View',
    shortcut: 'F4',
    menu: { name: 'View', order: 690 },
    checked: () => session.writing,
    run: () => session.enter(session.writing ? 'design' : 'write'),
  }),
  defineCommand({
    id: 'write.spelling',
    title: 'Check Spelling',
    icon: SpellCheck,
    menu: { name: 'Edit', order: 950 },
    checked: () => checksSpelling.value,
    run: () => (checksSpelling.value = !checksSpelling.value),
  }),
  defineCommand({
    id: 'write.forget-words',
    title: 'Forget My Added Words',
    target: () => onlyIf(ownWords.value.length > 0, 'You have added no words.'),
    run() {
      const forgotten = ownWords.value;
      ownWords.value = [];
      session.notify('Your added words are forgotten.', {
        action: { label: 'Undo', run: () => (ownWords.value = forgotten) },
      });
    },
  }),
];
