import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';

/** By where their lines start. */
export const lightRows = StateEffect.define<readonly number[]>();

const ROLLED = Decoration.line({ attributes: { 'aria-current': 'true' } });

/** The rows that were last rolled, until the next change. */
export const rolledRows = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(lit, { effects, docChanged }) {
    for (const effect of effects)
      if (effect.is(lightRows)) return Decoration.set(effect.value.map((at) => ROLLED.range(at)));
    return docChanged ? Decoration.none : lit;
  },
  provide: (field) => EditorView.decorations.from(field),
});
