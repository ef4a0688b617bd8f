/** What the export dialog is told of an export before it is written. */
export interface Preview {
  notes: string[];
  /** Absent for a format that is text. */
  pdf: Uint8Array | undefined;
  /** The start of each text file. */
  texts: { path: string; text: string }[];
  tooSmall: boolean;
}
