import { pictureMarksIn, writePictureMark } from '../text/picture-marks';

/** A part of one of the GM's texts that can be put before the players. */
export interface Showable {
  name: string;
  text: string;
}

const QUOTATION = /^ {0,3}>.*(?:\n {0,3}>.*)*/gm;
const QUOTE_MARK = /^ {0,3}> ?/gm;
const CALLOUT = /^\s*\[!/;

export function picturesToShow(text: string): Showable[] {
  return pictureMarksIn(text).map((mark) => ({
    name: mark.caption || 'Picture',
    text: writePictureMark(mark),
  }));
}

/** The quotations in a chapter or a note, which are its read-aloud passages. A callout is the GM's. */
export function passagesToShow(text: string): Showable[] {
  return [...text.matchAll(QUOTATION)].flatMap(([quotation]) => {
    const words = quotation.replace(QUOTE_MARK, '').trim();
    return words && !CALLOUT.test(words) ? { name: words, text: words } : [];
  });
}
