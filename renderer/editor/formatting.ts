import { indentLess, indentMore } from '@codemirror/commands';
import { markdownLanguage } from '@codemirror/lang-markdown';
import {
  EditorSelection,
  EditorState,
  type ChangeSpec,
  type StateCommand,
} from '@codemirror/state';
import type { Command, EditorView } from '@codemirror/view';
import type { SyntaxNode } from '@lezer/common';
import { isLine } from '../../shared/views/manuscript';
import { partAt, placedAt } from './parts';
import { parseAround } from './syntax';

const MARKS = { StrongEmphasis: '**', Emphasis: '*' };

/** Puts emphasis round the selection or the word at the cursor, or takes it off. */
export function toggleEmphasis(kind: keyof typeof MARKS): Command {
  const mark = MARKS[kind];
  const { length } = mark;
  return (view) => {
    const { state } = view;
    const { main } = state.selection;
    const placed = partAt(state, main.from);
    if (isLine(placed.part) || main.to > placed.to + 1) return true;
    const parsed = parseAround(state, placed, main.from, main.to);
    let node: SyntaxNode | null = parsed.tree.resolveInner(
      main.from - parsed.from,
      main.empty ? 0 : 1,
    );
    while (node && node.name !== kind) node = node.parent;

    const apply = (changes: ChangeSpec, selection?: EditorSelection): true => {
      view.dispatch({ changes, selection, userEvent: 'input.format' });
      return true;
    };
    const closes = main.empty && state.sliceDoc(main.to, main.to + length) === mark;
    if (node) {
      const [from, to] = [parsed.from + node.from, parsed.from + node.to];
      // At the end of what has just been typed in bold, the key goes back to plain.
      if (closes && main.to + length === to) return apply([], EditorSelection.single(to));
      return apply([
        { from, to: from + length },
        { from: to - length, to },
      ]);
    }
    if (closes && state.sliceDoc(main.from - length, main.from) === mark)
      return apply({ from: main.from - length, to: main.to + length });

    const before = state.sliceDoc(state.doc.lineAt(main.from).from, main.from);
    const spaces = before.length - before.trimEnd().length;
    const isOpen = before.split(new RegExp(`(?<!\\*)\\*{${length}}(?!\\*)`)).length % 2 === 0;
    if (closes && spaces > 0 && isOpen)
      return apply(
        { from: main.from - spaces, to: main.to + length, insert: mark + before.slice(-spaces) },
        EditorSelection.single(main.to + length),
      );

    const word = main.empty ? state.wordAt(main.head) : undefined;
    const chosen = word && word.from < main.head && main.head < word.to ? word : main;
    // A mark next to a space is no mark.
    const text = state.sliceDoc(chosen.from, chosen.to);
    const from = chosen.from + text.length - text.trimStart().length;
    const to = from + text.trim().length;
    const selection = main.empty
      ? EditorSelection.single(main.head + length)
      : EditorSelection.single(from + length, to + length);
    return apply(
      [
        { from, insert: mark },
        { from: to, insert: mark },
      ],
      selection,
    );
  };
}

const LINE_MARK = /^(?:#{1,6} |> |[-*+] |\d+[.)] )?/;

/** Makes the selected lines headings, items or a quotation, or plain again if they are that already. */
export function toggleLines(view: EditorView, mark: string): void {
  const { state } = view;
  const { from, to } = state.selection.main;
  const first = state.doc.lineAt(from).number;
  const last = state.doc.lineAt(Math.min(to, partAt(state, from).to)).number;
  const lines = Array.from({ length: last - first + 1 }, (_, at) => state.doc.line(first + at));
  const isOff = lines.every(({ text }) => text.startsWith(mark));
  const changes = state.changes(
    lines.map(({ from, text }) => ({
      from,
      to: from + (LINE_MARK.exec(text)?.[0].length ?? 0),
      insert: isOff ? '' : mark,
    })),
  );
  view.dispatch({ changes, selection: state.selection.map(changes, 1), userEvent: 'input.format' });
}

/** Puts something on lines of its own, after the cursor's. `cursor` counts within it. */
export function insertBlock(
  view: EditorView,
  block: string,
  { cursor = block.length, userEvent = 'input.format' } = {},
): void {
  const { state } = view;
  const placed = partAt(state);
  const { to } = state.doc.lineAt(state.selection.main.head);
  const breaks = (text: string, pattern: RegExp): string =>
    text.trim() ? '\n'.repeat(Math.max(0, 2 - (pattern.exec(text)?.[0].length ?? 0))) : '';
  const before = breaks(state.sliceDoc(Math.max(placed.from, to - 200), to), /\n*$/);
  const after = breaks(state.sliceDoc(to, Math.min(placed.to, to + 200)), /^\n*/);
  view.dispatch({
    changes: { from: to, insert: before + block + after },
    selection: { anchor: to + before.length + cursor },
    scrollIntoView: true,
    userEvent,
  });
  view.focus();
}

/** How many lines each way a list is followed, to continue it and number it again. */
const LIST_REACH = 100;

/** Runs one of CodeMirror's Markdown commands, which expect a document of one text, on the lines near the cursor. */
export function nearCursor(command: StateCommand): Command {
  return (view) => {
    const { doc, selection } = view.state;
    const placed = partAt(view.state);
    const line = doc.lineAt(selection.main.head);
    if (!selection.main.empty || isLine(placed.part) || !/^\s*([-*+>]|\d+[.)])/.test(line.text))
      return false;
    const from = Math.max(placed.from, doc.line(Math.max(1, line.number - LIST_REACH)).from);
    const to = Math.min(placed.to, doc.line(Math.min(doc.lines, line.number + LIST_REACH)).to);
    return command({
      state: EditorState.create({
        doc: doc.slice(from, to),
        selection: { anchor: selection.main.head - from },
        extensions: markdownLanguage,
      }),
      dispatch(made) {
        const changes: ChangeSpec[] = [];
        made.changes.iterChanges((start, end, _start, _end, insert) =>
          changes.push({ from: from + start, to: from + end, insert }),
        );
        view.dispatch({
          changes,
          selection: { anchor: from + made.newSelection.main.head },
          scrollIntoView: true,
          userEvent: 'input',
        });
      },
    });
  };
}

/** Enter on an empty item ends its list, with the blank line without which Markdown would carry it on. */
export const leaveList: Command = (view) => {
  const { main } = view.state.selection;
  const { from, to, text } = view.state.doc.lineAt(main.head);
  if (!main.empty || main.head !== to || !/^([-*+>]|\d+[.)]) $/.test(text)) return false;
  view.dispatch({
    changes: { from, to, insert: '\n' },
    scrollIntoView: true,
    selection: { anchor: from + 1 },
    userEvent: 'input',
  });
  return true;
};

export function indentItem(step: 1 | -1): Command {
  return (view) => {
    const { text } = view.state.doc.lineAt(view.state.selection.main.head);
    const isItem = (step > 0 ? /^\s*([-*+]|\d+[.)]) / : /^\s+([-*+]|\d+[.)]) /).test(text);
    return isItem && !isLine(partAt(view.state).part) && (step > 0 ? indentMore : indentLess)(view);
  };
}

export function moveByPart(step: 1 | -1): Command {
  return (view) => {
    const next = placedAt(view.state, partAt(view.state).index + step);
    if (next)
      view.dispatch({ selection: { anchor: next.to }, scrollIntoView: true, userEvent: 'select' });
    return next !== undefined;
  };
}

export const leaveLine: Command = (view) =>
  isLine(partAt(view.state).part) && (moveByPart(1)(view) || true);

/** Takes the text that the cursor is in. A second press is left to take the whole document. */
export const selectPart: Command = (view) => {
  const { from, to } = partAt(view.state);
  const { main } = view.state.selection;
  if (main.from <= from && main.to >= to) return false;
  view.dispatch({ selection: { anchor: from, head: to }, userEvent: 'select' });
  return true;
};
