import { parseMarkdown, type Block, type Span } from '../../text/markdown';

/** Markup, as opposed to text that must still be escaped. */
export interface Html {
  html: string;
}
export type Content = Html | string | false | undefined | Content[];

function render(content: Content): string {
  if (!content) return '';
  if (Array.isArray(content)) return content.map(render).join('');
  if (typeof content !== 'string') return content.html;
  return content.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`).replaceAll('\n', '<br>');
}

export function htmlOf(...content: Content[]): string {
  return render(content);
}

/** An element, or nothing if it would be empty. */
export function tag(name: string, ...content: Content[]): Html {
  const inner = render(content);
  return { html: inner && `<${name}>${inner}</${name.split(' ')[0]}>` };
}

/** `Label: text`, or nothing if there is no text. */
export function labelled(label: string, text: Content): Content {
  return render(text) !== '' && [tag('strong', `${label}:`), ' ', text];
}

const STYLES = { bold: 'strong', italic: 'em', strike: 's', code: 'code' } as const;

function spansOf(spans: Span[]): Content {
  return spans.map((span) => {
    let content: Content =
      span.href && span.href !== span.text ? `${span.text} (${span.href})` : span.text;
    for (const style of ['bold', 'italic', 'strike', 'code'] as const) {
      if (span[style]) content = tag(STYLES[style], content);
    }
    return content;
  });
}

function blockOf(block: Block): Content {
  const row = (cell: string, cells: Span[][]): Html =>
    tag(
      'tr',
      cells.map((spans) => tag(cell, spansOf(spans), ' ')),
    );
  switch (block.kind) {
    case 'paragraph':
      return tag('p', spansOf(block.spans));
    case 'heading':
      return tag('h4', spansOf(block.spans));
    case 'list':
      return tag(
        block.ordered ? 'ol' : 'ul',
        block.items.map((item) => tag('li', item.map(blockOf))),
      );
    case 'quote':
      return tag('blockquote', block.blocks.map(blockOf));
    case 'code':
      return tag('pre', block.text);
    case 'table':
      return tag(
        'table',
        row('th', block.head),
        block.rows.map((cells) => row('td', cells)),
      );
    case 'rule':
      return { html: '<hr>' };
  }
}

export function prose(markdown: string): Content {
  return markdown !== '' && parseMarkdown(markdown).map(blockOf);
}
