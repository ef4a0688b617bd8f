import { sum } from 'es-toolkit';
import { isIdOf } from '../../model/ids';
import { followLink } from '../../model/link-targets';
import { findPicture } from '../../model/pictures';
import type { OwnerId } from '../../model/texts';
import { placesOf } from '../../model/whereabouts';
import { parseMarkdown, textOf, type Block as Markdown, type Span } from '../../text/markdown';
import type { Block, Paragraph, Run } from '../manuscript';
import { isolated, label, languageOf, merged, pageReference, type Desk } from './words';

// The GM's Markdown, as blocks of the manuscript.

/** Deeper lists and quotations are indented no further. */
const DEEPEST = 4;
/** A table that is wider than this, in letters, spans the page if it is short enough to stay on one. */
const NARROW = { width: 78, rows: 20, letters: 2500 };
/** A table with no more than this is kept in one column. */
const SHORT_TABLE = { rows: 12, letters: 700 };
/** In letters: a cell's padding, and the most that its words count for. */
const CELL = { padding: 3, widest: 36 };

interface Writing {
  desk: Desk;
  owner: OwnerId;
  kind: Paragraph['kind'];
  depth: number;
}

/** A link gives the number of the frame that it leads to, and the page. */
function linkRuns({ desk, owner }: Writing, wiki: string, words: Omit<Span, 'wiki'>): Run[] {
  const { map, printed } = desk;
  const { id } = followLink(map, wiki, owner);
  const to = id && (isIdOf('chapters', id) ? id : placesOf(map, id)[0]);
  if (!to) return [words];
  const name = { ...words, text: isolated(words.text), to: printed.has(to) ? to : undefined };
  const frame = isIdOf('frames', to) && map.frames[to];
  const page = pageReference(desk, to);
  if (!frame)
    return [{ ...name, bold: true }, ...page.map((run) => ({ ...run, bracketed: true as const }))];
  return [{ ...name, bold: true }, `\u00a0(${frame.number}`, ...page, ')'];
}

function runsOf(writing: Writing, spans: readonly Span[]): Run[] {
  return merged(
    spans.flatMap(({ wiki, href, picture: _, ...span }): Run[] => {
      if (wiki) return linkRuns(writing, wiki, span);
      const text = href && href !== span.text ? `${span.text} (${href})` : span.text;
      return [Object.keys(span).length > 1 ? { ...span, text } : text];
    }),
  );
}

/** None, for a picture that the map does not hold. */
export function pictureBlocks(desk: Desk, source: string, alt: string, caption: Run[]): Block[] {
  const picture = findPicture(desk.map.pictures, source);
  if (!picture) return [];
  const { width, height } = picture;
  desk.portfolio.set(source, { picture });
  return [{ kind: 'picture', file: source, shape: width / height, pixels: width, alt, caption }];
}

/** A picture stands between the words before it and those after. */
function paragraphsOf(writing: Writing, spans: readonly Span[]): Block[] {
  const blocks: Block[] = [];
  let words: Span[] = [];
  function endParagraph(): void {
    const first = words.findIndex(({ text }) => text.trim());
    const said = words.slice(first, words.findLastIndex(({ text }) => text.trim()) + 1);
    if (first >= 0)
      blocks.push({
        kind: writing.kind,
        runs: runsOf(writing, said),
        language: languageOf(textOf(said)),
      });
    words = [];
  }
  for (const span of spans) {
    const { text, picture } = span;
    const shown = picture ? pictureBlocks(writing.desk, picture.source, text, merged([text])) : [];
    if (shown.length > 0) endParagraph();
    else words.push(span);
    blocks.push(...shown);
  }
  endParagraph();
  return blocks;
}

function tableOf(writing: Writing, { head, rows }: Markdown & { kind: 'table' }): Block[] {
  const lines = [head, ...rows];
  const widths = head.map((_, column) => {
    const cells = lines.map((cells) => textOf(cells[column] ?? []));
    const longest = (texts: string[]): number =>
      texts.reduce((most, { length }) => Math.max(most, length), 0);
    const word = longest(cells.flatMap((cell) => cell.split(/\s/)));
    return CELL.padding + Math.min(CELL.widest, (longest(cells) + 2 * word) / 3);
  });
  const cellsOf = (cells: Span[][]): Run[][] => cells.map((cell) => runsOf(writing, cell));
  const spans = lines.flat(2);
  const table: Block = {
    kind: 'table',
    head: cellsOf(head),
    rows: rows.map(cellsOf),
    widths,
    long: rows.length > SHORT_TABLE.rows || textOf(spans).length > SHORT_TABLE.letters,
    language: languageOf(textOf(spans).replace(/^\d*d[\d%]+/i, '')),
  };
  const spansPage =
    writing.depth === 0 &&
    sum(widths) > NARROW.width &&
    rows.length <= NARROW.rows &&
    textOf(spans).length <= NARROW.letters;
  return [
    spansPage ? { kind: 'spanning', blocks: [table] } : table,
    ...spans
      .flatMap((span) => (span.picture ? paragraphsOf(writing, [span]) : []))
      .filter(({ kind }) => kind === 'picture'),
  ];
}

function languageIn([first]: readonly Block[]): Paragraph['language'] {
  return first && 'language' in first ? first.language : undefined;
}

function blocksOf(writing: Writing, block: Markdown): Block[] {
  const within = (blocks: Markdown[]): Block[] =>
    blocks.flatMap((each) => blocksOf({ ...writing, depth: writing.depth + 1 }, each));
  switch (block.kind) {
    case 'paragraph':
      return paragraphsOf(writing, block.spans);
    case 'heading': {
      const { depth, spans } = block;
      return [
        {
          kind: 'subhead',
          depth,
          runs: runsOf(writing, spans),
          language: languageOf(textOf(spans)),
        },
      ];
    }
    case 'code':
      return [{ kind: 'rules', runs: [{ text: block.text, code: true }] }];
    case 'rule':
      return [block];
    case 'quote': {
      const blocks = within(block.blocks);
      return writing.depth < DEEPEST
        ? [{ kind: 'quote', blocks, language: languageIn(blocks) }]
        : blocks;
    }
    case 'table':
      return tableOf(writing, block);
    case 'list': {
      const items = block.items.map(within);
      const start = block.ordered ? block.start : undefined;
      return writing.depth < DEEPEST
        ? [{ kind: 'list', start, items, language: languageIn(items.flat()) }]
        : items.flat();
    }
  }
}

/** Markdown, after a label if one is given. `rules` stand in a box or beside a symbol. */
export function prose(
  desk: Desk,
  owner: OwnerId,
  markdown: string,
  kind: Paragraph['kind'],
  lead = '',
): Block[] {
  const writing = { desk, owner, kind, depth: kind === 'rules' ? 1 : 0 };
  const blocks = parseMarkdown(markdown).flatMap((block) => blocksOf(writing, block));
  if (!lead) return blocks;
  const [first, ...rest] = blocks;
  return first?.kind === kind
    ? [{ ...first, runs: [label(isolated(lead)), ' ', ...first.runs] }, ...rest]
    : [{ kind, runs: [label(lead)] }, ...blocks];
}

export function readAloud(desk: Desk, owner: OwnerId, markdown: string): Block[] {
  const writing = { desk, owner, kind: 'prose', depth: 1 } as const;
  const blocks = parseMarkdown(markdown).flatMap((block) => blocksOf(writing, block));
  return blocks.length > 0 ? [{ kind: 'read-aloud', blocks, language: languageIn(blocks) }] : [];
}
