import { followLink } from '../../model/link-targets';
import { parseMarkdown, type Block, type Span } from '../../text/markdown';
import { placed, rectangle, rule, type Face } from '../paper/page';
import { indented, space, stacked, type Run, type Strip, type Words } from '../paper/typeset';
import { body, bold, narrowed, type Column } from './column';

const INDENT = 12;
/** Deeper lists and quotations are indented no further. */
const NARROWEST = 90;

function runOf(column: Column, { text, wiki, href, strike, ...span }: Span): Run {
  // Emphasis inside italics is upright.
  const italic = (column.type.body.face === 'italic') !== (span.italic ?? false);
  const faces: [Face, Face] = span.bold ? ['bold', 'boldItalic'] : ['regular', 'italic'];
  const to = wiki && followLink(column.map, wiki, undefined).id;
  return {
    text: href && href !== text ? `${text} (${href})` : text,
    face: faces[italic ? 1 : 0],
    struck: strike,
    to,
  };
}

function stripsOf(column: Column, block: Block, lead: Words = []): Strip[] {
  const runs = (spans: Span[]): Run[] => spans.map((span) => runOf(column, span));
  const step = column.width > NARROWEST ? INDENT : 0;
  switch (block.kind) {
    case 'paragraph':
      return body(column, [...lead, ...runs(block.spans)]);
    case 'heading':
      return body(column, runs(block.spans.map((span) => ({ ...span, bold: true }))));
    case 'code':
      return body(column, [block.text]);
    case 'rule':
      return [{ height: 5, items: [rule(0, 2.5, column.width, column.inks.rule)] }];
    case 'quote':
      return indented(flowOf(narrowed(column, step), block.blocks), step);
    case 'table':
      return [
        block.head.map((cell) => cell.map((span): Span => ({ ...span, bold: true }))),
        ...block.rows,
      ].flatMap((cells) =>
        body(
          column,
          cells.flatMap((cell, index) => [index ? '  ·  ' : '', ...runs(cell)]),
        ),
      );
    case 'list': {
      const marker = (index: number): string => (block.ordered ? `${block.start + index}.` : '•');
      const hang = step && column.fonts.width(marker(block.items.length), column.type.body) + 5;
      return block.items.flatMap((item, index) => {
        const beside = hang ? body(column, [marker(index)]).flatMap(({ items }) => items) : [];
        return indented(flowOf(narrowed(column, hang), item), hang, beside);
      });
    }
  }
}

function flowOf(column: Column, blocks: Block[], lead: Words = []): Strip[] {
  return blocks.flatMap((block, index) =>
    index ? [space(2.5), ...stripsOf(column, block)] : stripsOf(column, block, lead),
  );
}

/** Markdown, after a bold label if one is given. */
export function prose(column: Column, markdown: string, label?: string): Strip[] {
  const blocks = markdown ? parseMarkdown(markdown) : [];
  if (label && blocks[0] && blocks[0].kind !== 'paragraph')
    blocks.unshift({ kind: 'paragraph', spans: [] });
  return flowOf(column, blocks, label ? [bold(`${label} `)] : []);
}

/** Italics on a tint, behind a bar. */
export function readAloud(column: Column, markdown: string): Strip[] {
  const { type, inks, width } = column;
  const italic: Column = {
    ...narrowed(column, 10),
    type: { ...type, body: { ...type.body, face: 'italic' } },
  };
  const lines = prose(italic, markdown);
  if (!lines.length) return [];
  const padded = lines.map((line, index) =>
    stacked([space(index ? 0 : 2.5), line, space(index === lines.length - 1 ? 2.5 : 0)]),
  );
  const tinted = padded.map(({ height, items }) => {
    // Each band runs a little under the next, so that no seam shows.
    const band = { x: 0, y: 0, height: height + 0.4 };
    const backing = [
      rectangle({ ...band, width }, { fill: inks.tint }),
      rectangle({ ...band, width: 1.8 }, { fill: inks.accent }),
    ];
    return { height, items: [...backing, placed(items, 7, 0)] };
  });
  return [space(2), ...tinted, space(2)];
}
