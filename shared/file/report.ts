import type { ElementId } from '../model/ids';

/** What reading a file had to guess, leave out or mend. */
export interface ReportEntry {
  kind: 'guessed' | 'not-understood' | 'left-out' | 'repaired';
  line?: number;
  message: string;
  subjects?: ElementId[];
}

export function describeEntry({ line, message }: Pick<ReportEntry, 'line' | 'message'>): string {
  return line === undefined ? message : `Line ${line}: ${message}`;
}
