import { plainText } from './escapes';

/** A picture where it stands in a text: `![Caption](source "for players")`. */
export interface PictureMark {
  caption: string;
  /** A picture's id, or in an outline a file's path. */
  source: string;
  forPlayers: boolean;
}

const PICTURE =
  /!\[((?:\\.|[^[\]\\\n]){0,1000})\]\( ?(?:<([^<>\n]{1,1000})>|((?:[^()<>"\n]|\([^()\n]{0,100}\)){1,1000}?))(?: "([^"\n]{0,1000})")? ?\)/g;

export function meansForPlayers(title: string): boolean {
  return /^(for )?players$/i.test(title.trim());
}

export function writePictureMark({ caption, source, forPlayers }: PictureMark): string {
  const words = caption.replace(/\s+/g, ' ').replace(/[\\[\]]/g, '\\$&');
  return `![${words}](${source}${forPlayers ? ' "for players"' : ''})`;
}

export function replacePictureMarks(
  text: string,
  replace: (mark: PictureMark, written: string) => string,
): string {
  if (!text.includes('![')) return text;
  return text.replace(
    PICTURE,
    (written, caption: string, bracketed?: string, bare?: string, title: string = '') =>
      replace(
        {
          caption: plainText(caption),
          source: (bracketed ?? bare ?? '').trim(),
          forPlayers: meansForPlayers(title),
        },
        written,
      ),
  );
}

/** Where each stands, and where the caption that follows its `![` ends. */
export function picturesAt(text: string): { from: number; to: number; captionEnd: number }[] {
  return Array.from(text.matchAll(PICTURE), ({ 0: written, 1: caption = '', index: from }) => ({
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
