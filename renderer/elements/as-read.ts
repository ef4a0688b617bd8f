import { replaceLinks, wordsOfLink } from '../../shared/text/link-marks';
import { replacePictureMarks } from '../../shared/text/picture-marks';

/** A text for a line of a list: without the marks of links, pictures and bold. */
export function asRead(text: string): string {
  const captioned = replacePictureMarks(text, ({ caption }) => caption);
  return replaceLinks(captioned, wordsOfLink).replaceAll('**', '');
}
