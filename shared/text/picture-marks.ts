import { plainText } from './escapes';

/** A picture where it stands in a text: `![Caption](source "for players")`. */
export interface PictureMark {
  caption: string;
  /** A picture's id, or in an outline a file's path. */
  source: string;
  forPlayers: boolean;
  /** Any other title that it was given. */
  title?: string | undefined;
  /** Spelled as in Obsidian: `![[picture.png]]`. */
  embedded?: true;
}

const PICTURE =
  /!\[((?:\\.|[^[\]\\\n]){0,1000})\]\( ?(?:<([^<>\n]{1,1000})>|((?:[^()<>"\n]|\([^()\n]{0,100}\)){1,1000}?))(?: "([^"\n]{0,1000})")? ?\)/;

const EMBED =
  /!\[\[([^[\]|\n]{1,1000}?\.(?:png|jpe?g|webp|gif|svg|avif|heic|bmp|tiff?)) ?(?:\\?\|([^[\]\n]{0,1000}))?\]\]/;
const MARK = new RegExp(`${EMBED.source}|${PICTURE.source}`, 'gi');
/** Obsidian's `Caption|300` gives a width. */
const SIZE = /(?:^|\|) ?\d{1,5}(?:x\d{1,5})?$/;

export function meansForPlayers(title: string): boolean {
  return /^(for )?players$/i.test(title.trim());
}

export function writePictureMark({ caption, source, forPlayers, title }: PictureMark): string {
  const words = caption.replace(/\s+/g, ' ').replace(/[\\[\]|]/g, '\\$&');
  const said = forPlayers ? 'for players' : title;
  return `![${words}](${source}${said ? ` "${said}"` : ''})`;
}

function markOf(groups: (string | undefined)[]): PictureMark {
  const [file, alias = '', words = '', bracketed, bare = '', title = ''] = groups;
  if (file) {
    const caption = plainText(alias).replace(SIZE, '');
    return { caption, source: file.trim(), forPlayers: false, embedded: true };
  }
  const [caption, forPlayers] = [plainText(words), meansForPlayers(title)];
  const source = (bracketed ?? bare).trim();
  return {
    caption: caption.includes('|') ? caption.replace(SIZE, '') : caption,
    source,
    forPlayers,
    title: forPlayers ? undefined : title || undefined,
  };
}

export function replacePictureMarks(
  text: string,
  replace: (mark: PictureMark, written: string) => string,
): string {
  if (!text.includes('![')) return text;
  return text.replace(MARK, (written, ...groups) => replace(markOf(groups), written));
}

/** Where each stands, and where the caption that follows its `![` ends. An embed has none there. */
export function picturesAt(text: string): { from: number; to: number; captionEnd: number }[] {
  return Array.from(text.matchAll(MARK), ({ 0: written, 3: caption = '', index: from }) => ({
    from,
    to: from + written.length,
    captionEnd: from + 2 + caption.length,
  }));
}

export function pictureMarksIn(text: string): PictureMark[] {
  const marks: PictureMark[] = [];
  replacePictureMarks(text, (mark, written) => (marks.push(mark), written));
  return marks;
}
