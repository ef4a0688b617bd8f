import type { Size } from '../geometry/boxes';

/** What the export dialog is told of an export before it is written. */
export interface Preview {
  notes: string[];
  /** Empty for a format that is text. */
  pages: Size[];
  /** The start of each text file. */
  texts: { path: string; text: string }[];
  tooSmall: boolean;
}
