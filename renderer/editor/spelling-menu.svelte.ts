import type { EditorView } from '@codemirror/view';
import BookPlus from '@lucide/svelte/icons/book-plus';
import { mount, unmount } from 'svelte';
import Menu from '../ui/Menu.svelte';
import type { MenuItem } from '../ui/types';
import { suggestionsFor } from './dictionary';
import { learn } from './spelling-choices';

/** For the longest list of spellings. */
const ROOM_PX = 270;

/** It opens at once, since the dictionary may think for seconds about an invented name. */
export async function offerSpellings(view: EditorView, from: number, to: number): Promise<void> {
  const word = view.state.sliceDoc(from, to);
  const corner = view.coordsAtPos(from);
  if (!corner) return;
  let meant: MenuItem[] = $state.raw([]);
  const own = {
    label: `Add “${word}” to my words`,
    icon: BookPlus,
    group: 'own',
    run: () => learn(word),
  };
  const menu = mount(Menu, {
    target: document.body,
    props: {
      label: 'Spelling',
      // First, so that it does not move from under the pointer.
      get items() {
        return [own, ...meant];
      },
      at: { x: corner.left, y: Math.min(corner.bottom, innerHeight - ROOM_PX) },
      onclose: () => void unmount(menu),
    },
  });
  meant = (await suggestionsFor(word)).map((insert) => ({
    label: insert,
    run: () => view.dispatch({ changes: { from, to, insert }, userEvent: 'input.spelling' }),
  }));
}
