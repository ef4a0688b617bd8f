import type { Range } from '@codemirror/state';
import {
  Decoration,
  ViewPlugin,
  type DecorationSet,
  type EditorView,
  type ViewUpdate,
} from '@codemirror/view';
import { session } from '../session/session.svelte';
import { misspelt, WORD } from './dictionary';
import { showsNewMap } from './parts';
import { checksSpelling } from './spelling-choices';
import { offerSpellings } from './spelling-menu.svelte';

const PAUSE_MS = 400;
const MISSPELT = Decoration.mark({ class: 'misspelt', attributes: { 'aria-invalid': 'spelling' } });
/** Links, code, addresses and pictures. */
const NOT_PROSE = /\[\[.*?\]\]|`.*?`|\]\(.*?\)|\b\w+:\/\/\S+/g;

/** Underlines the wrong words in sight, once the typing pauses. */
class Spelling {
  marks: DecorationSet = Decoration.none;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Where the word that is being typed ends. It is not wrong yet. */
  #typing: number | undefined;

  constructor(readonly view: EditorView) {
    this.#checkSoon();
  }

  update(update: ViewUpdate): void {
    const { changes, docChanged, viewportChanged, selectionSet, state } = update;
    const leavesWord = selectionSet && this.#typing !== undefined;
    if (docChanged)
      this.marks = this.marks
        .update({ filter: (from, to) => !changes.touchesRange(from, to) })
        .map(changes);
    if (docChanged || selectionSet)
      this.#typing = docChanged ? state.selection.main.head : undefined;
    if (docChanged || viewportChanged || leavesWord || showsNewMap(update)) this.#checkSoon();
  }

  destroy(): void {
    clearTimeout(this.#timer);
  }

  #checkSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#check(), PAUSE_MS);
  }

  async #check(): Promise<void> {
    const { state, visibleRanges } = this.view;
    const words = (checksSpelling.value ? visibleRanges : []).flatMap(({ from, to }) => {
      const prose = state
        .sliceDoc(from, to)
        .replace(NOT_PROSE, (found) => ' '.repeat(found.length));
      return [...prose.matchAll(WORD)].map(({ 0: word, index }) => ({ word, from: from + index }));
    });
    const wrong = await misspelt(
      session.map,
      words.map(({ word }) => word),
    );
    if (this.view.state.doc !== state.doc) return;
    const marks = words.flatMap(({ word, from }): Range<Decoration>[] =>
      wrong.has(word) && from + word.length !== this.#typing
        ? [MISSPELT.range(from, from + word.length)]
        : [],
    );
    this.marks = Decoration.set(marks);
    this.view.dispatch({});
  }
}

/** Says whether there is a wrong word there. */
export function mendSpelling(view: EditorView, at = view.state.selection.main.head): boolean {
  let isFound = false;
  view.plugin(spelling)?.marks.between(at, at, (from, to) => {
    isFound = true;
    void offerSpellings(view, from, to);
    return false;
  });
  return isFound;
}

export const spelling = ViewPlugin.fromClass(Spelling, {
  decorations: ({ marks }) => marks,
  eventHandlers: {
    contextmenu: (event, view): boolean =>
      mendSpelling(view, event.button === 2 ? view.posAtCoords(event, false) : undefined),
  },
});
