import MarkdownIt, { type StateInline, type Token } from 'markdown-it';
import { plainText } from './escapes';
import { LINK_PATTERN, wordsOfLink } from './link-marks';
import { meansForPlayers, type PictureMark } from './picture-marks';

/** A run of text in one style. A line break is a `\n` in its text. */
export interface Span {
  text: string;
  bold?: true;
  italic?: true;
  strike?: true;
  code?: true;
  /** What stands between the brackets of `[[a name]]` or `[[a name|other words]]`. */
  wiki?: string;
  href?: string;
  /** The span's text is its caption. */
  picture?: Omit<PictureMark, 'caption'>;
}

export type Block =
  | { kind: 'paragraph'; spans: Span[] }
  | { kind: 'heading'; depth: number; spans: Span[] }
  | { kind: 'list'; ordered: boolean; start: number; items: Block[][] }
  | { kind: 'quote'; blocks: Block[] }
  | { kind: 'code'; text: string }
  | { kind: 'table'; head: Span[][]; rows: Span[][][] }
  | { kind: 'rule' };

export interface MarkdownOptions {
  /** Joins the lines of a paragraph, as a manual wants. Notes keep their line breaks. */
  reflow?: boolean;
}

const WIKI_LINK = new RegExp(LINK_PATTERN, 'y');

function wikiLink(state: StateInline, silent: boolean): boolean {
  WIKI_LINK.lastIndex = state.pos;
  const inner = WIKI_LINK.exec(state.src)?.[1];
  if (!inner?.trim() || WIKI_LINK.lastIndex > state.posMax) return false;
  if (!silent) state.push('wiki', '', 0).content = inner;
  state.pos = WIKI_LINK.lastIndex;
  return true;
}

function pictureSpan(token: Token): Span {
  const [source, title] = [token.attrGet('src'), token.attrGet('title')];
  return {
    text: plainText(token.content),
    picture: { source: `${source ?? ''}`, forPlayers: meansForPlayers(`${title ?? ''}`) },
  };
}

// Indented notes are not code, and a line such as “[GM]: careful” is not a definition to swallow.
const parser = new MarkdownIt({ html: false }).disable(['code', 'reference']);
parser.inline.ruler.before('link', 'wiki', wikiLink);

const STYLES: Record<string, 'bold' | 'italic' | 'strike'> = {
  strong: 'bold',
  em: 'italic',
  s: 'strike',
};

function spansOf(tokens: readonly Token[], options: MarkdownOptions): Span[] {
  const spans: Span[] = [];
  const outerStyles: Omit<Span, 'text'>[] = [];
  let style: Omit<Span, 'text'> = {};
  for (const token of tokens) {
    const { type, content: text } = token;
    if (token.nesting === 1) {
      outerStyles.push(style);
      const added = STYLES[token.tag];
      style = added ? { ...style, [added]: true } : { ...style, href: `${token.attrGet('href')}` };
    } else if (token.nesting === -1) style = outerStyles.pop() ?? {};
    else if (type === 'softbreak') spans.push({ ...style, text: options.reflow ? ' ' : '\n' });
    else if (type === 'hardbreak') spans.push({ ...style, text: '\n' });
    else if (type === 'code_inline') spans.push({ ...style, text, code: true });
    else if (type === 'wiki') spans.push({ ...style, text: wordsOfLink(text), wiki: text });
    else if (type === 'image') spans.push({ ...style, ...pictureSpan(token) });
    else if (text) spans.push({ ...style, text });
  }
  return spans;
}

interface Branch {
  token: Token;
  children: Branch[];
}

function treeOf(tokens: readonly Token[]): Branch[] {
  const outer: Branch[][] = [];
  let siblings: Branch[] = [];
  for (const token of tokens) {
    if (token.nesting === -1) {
      siblings = outer.pop() ?? siblings;
      continue;
    }
    const branch: Branch = { token, children: [] };
    siblings.push(branch);
    if (token.nesting === 1) {
      outer.push(siblings);
      siblings = branch.children;
    }
  }
  return siblings;
}

function blockOf(branch: Branch, options: MarkdownOptions): Block {
  const { token, children } = branch;
  const spans = (of: Branch): Span[] => spansOf(of.children[0]?.token.children ?? [], options);
  const blocks = (of: Branch): Block[] => of.children.map((child) => blockOf(child, options));
  switch (token.type) {
    case 'heading_open':
      return { kind: 'heading', depth: Number(token.tag.slice(1)), spans: spans(branch) };
    case 'bullet_list_open':
    case 'ordered_list_open': {
      const start = Number(token.attrGet('start') ?? 1);
      return { kind: 'list', ordered: token.tag === 'ol', start, items: children.map(blocks) };
    }
    case 'blockquote_open':
      return { kind: 'quote', blocks: blocks(branch) };
    case 'fence':
      return { kind: 'code', text: token.content.trimEnd() };
    case 'table_open': {
      const lines = children.flatMap((part) => part.children);
      const [head = [], ...rows] = lines.map((line) => line.children.map(spans));
      return { kind: 'table', head, rows };
    }
    case 'hr':
      return { kind: 'rule' };
    default:
      return { kind: 'paragraph', spans: spans(branch) };
  }
}

/** Markdown as a tree that the screen and the printer both draw. HTML in it stays text. */
export function parseMarkdown(text: string, options: MarkdownOptions = {}): Block[] {
  return treeOf(parser.parse(text, {})).map((branch) => blockOf(branch, options));
}

export function textOf(spans: readonly Span[]): string {
  return spans.map((span) => span.text).join('');
}
