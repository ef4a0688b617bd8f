import {
  Decoration,
  EditorView,
  ViewPlugin,
  type DecorationSet,
  type ViewUpdate,
} from '@codemirror/view';
import type { SyntaxNode } from '@lezer/common';
import { drawLink } from './links';
import { showsNewMap } from './parts';
import { Pen } from './pen';
import { drawPicture } from './pictures';
import { parseInSight, type Parsed } from './syntax';
import { drawTable } from './table-look';
import { Words } from './widgets';

// Markdown shown formatted as it is typed.

const STYLES: Record<string, string> = {
  Emphasis: 'md-italic',
  StrongEmphasis: 'md-bold',
  Strikethrough: 'md-strike',
  InlineCode: 'md-code',
};

/** Returns false where nothing inside the node is to be drawn. */
function draw(pen: Pen, parsed: Parsed, node: SyntaxNode): false | undefined {
  const { doc } = pen.state;
  const [from, to] = [parsed.from + node.from, parsed.from + node.to];
  const isAtCursor = (whole: SyntaxNode | null): boolean =>
    !!whole && pen.isAtCursor(parsed.from + whole.from, parsed.from + whole.to);
  const afterSpace = (at: number): number => at + Number(doc.sliceString(at, at + 1) === ' ');
  const style = STYLES[node.name];
  const [, heading, depth] = /^(ATX|Setext)Heading(\d)/.exec(node.name) ?? [];

  if (style) pen.style(from, to, style);
  // A dash under a line is more often the start of a list.
  if (heading === 'Setext' && pen.isAtCursor(doc.lineAt(to).from, to)) return false;
  if (heading) pen.styleLines(from, from, `md-heading md-depth-${depth}`);

  switch (node.name) {
    case 'EmphasisMark':
    case 'StrikethroughMark':
      return void pen.markup(from, to, isAtCursor(node.parent));
    case 'CodeMark':
      return void pen.markup(
        from,
        to,
        node.parent?.name === 'FencedCode' || isAtCursor(node.parent),
      );
    case 'HeaderMark':
      return void pen.markup(from, afterSpace(to), isAtCursor(node.parent));
    case 'Escape':
      return void pen.markup(from, from + 1, isAtCursor(node));
    case 'Blockquote':
      return void pen.styleLines(from, to, 'md-quote');
    case 'QuoteMark':
      return void pen.markup(from, afterSpace(to), pen.isAtCursor(from, doc.lineAt(to).to));
    case 'FencedCode':
      return void pen.styleLines(from, to, 'md-fenced');
    case 'HorizontalRule':
      return void (isAtCursor(node) || pen.replace(from, to, new Words('', 'md-rule')));
    case 'ListMark':
      return void drawListMark(pen, node, from, afterSpace(to));
    case 'Link': {
      const [open, close] = node.getChildren('LinkMark');
      if (!open || !close || !node.getChild('URL')) return undefined;
      pen.markup(from, parsed.from + open.to, isAtCursor(node));
      return void pen.markup(parsed.from + close.from, to, isAtCursor(node));
    }
    case 'WikiLink':
      return void drawLink(pen, parsed.placed.part.owner, from, to);
    case 'Image':
      drawPicture(pen, from, to);
      return false;
    case 'Table':
      return void drawTable(pen, from, to);
  }
}

/** The mark hangs in the margin, so that an item's lines start one under the other. */
function drawListMark(pen: Pen, mark: SyntaxNode, from: number, to: number): void {
  const line = pen.state.doc.lineAt(from);
  if (pen.state.sliceDoc(to - 1, to) !== ' ') return;
  const indent = /\s*$/.exec(line.text.slice(0, from - line.from))?.[0].length ?? 0;
  const start = indent === from - line.from ? line.from : from;
  const isBullet = mark.parent?.parent?.name === 'BulletList';
  let depth = 0;
  for (let outer = mark.parent; outer; outer = outer.parent)
    depth += Number(outer.name === 'ListItem');
  const words = isBullet ? '•' : pen.state.sliceDoc(from, to - 1);
  pen.styleLines(from, from, 'md-item', { style: `--depth: ${depth}` });
  pen.replaceWhole(start, to, new Words(words, 'md-bullet'));
}

class LivePreview {
  drawn: DecorationSet = Decoration.none;
  outer: DecorationSet = Decoration.none;
  atoms: DecorationSet = Decoration.none;
  #parsed: Parsed[] = [];

  constructor(view: EditorView) {
    this.#draw(view);
  }

  update(update: ViewUpdate): void {
    const { docChanged, viewportChanged, selectionSet, focusChanged } = update;
    if (docChanged || viewportChanged || selectionSet || focusChanged || showsNewMap(update))
      this.#draw(update.view);
  }

  #draw(view: EditorView): void {
    const pen = new Pen(view.state, view.hasFocus);
    this.#parsed = parseInSight(view, this.#parsed);
    for (const parsed of this.#parsed)
      parsed.tree.iterate({ enter: ({ node }) => draw(pen, parsed, node) });
    this.drawn = Decoration.set(pen.drawn, true);
    this.outer = Decoration.set(pen.outer, true);
    this.atoms = Decoration.set(pen.atoms, true);
  }
}

export const livePreview = ViewPlugin.fromClass(LivePreview, {
  decorations: ({ drawn }) => drawn,
  provide: (plugin) => [
    EditorView.outerDecorations.of((view) => view.plugin(plugin)?.outer ?? Decoration.none),
    EditorView.atomicRanges.of((view) => view.plugin(plugin)?.atoms ?? Decoration.none),
  ],
});
