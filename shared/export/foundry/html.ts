import { findPicture, isPictureId, type Pictures } from '../../model/pictures';
import { parseMarkdown, type Block, type Span } from '../../text/markdown';
import { pictureMarksIn, replacePictureMarks } from '../../text/picture-marks';
import { tidy } from '../../text/spacing';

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

/** Import Data takes one file, so each picture is inside the page. No text can forge the tag, being escaped. */
export function htmlOf(pictures: Pictures, ...content: Content[]): string {
  return render(content).replace(/<img src="(\w+)"([^>]*)>/g, (_tag, id: string, rest: string) => {
    const picture = findPicture(pictures, id);
    return picture ? `<img src="data:${picture.type};base64,${picture.data}"${rest}>` : '';
  });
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

/** `htmlOf` puts the bytes in, or takes the `img` out if there are none. */
function pictureOf(source: string, caption: string): Content {
  const img = isPictureId(source) && {
    html: `<img src="${source}" alt="${render(tidy(caption))}">`,
  };
  return [img, img && caption && '\n', tag('em', caption)];
}

/** Text that is not Markdown, and after it the pictures that stand in it. */
export function plain(text: string): Content {
  return [
    replacePictureMarks(text, () => ''),
    pictureMarksIn(text).map(({ source, caption }) => ['\n', pictureOf(source, caption)]),
  ];
}

function spansOf(spans: Span[]): Content {
  return spans.map((span) => {
    if (span.picture) return pictureOf(span.picture.source, span.text);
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
