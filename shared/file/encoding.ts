import { lineAt } from '../text/position';
import type { ReportEntry } from './report';

/** Bytes that are not UTF-8 reach us as replacement characters. */
export function encodingReport(text: string): ReportEntry[] {
  const at = text.indexOf('\uFFFD');
  const message = 'Some characters could not be read, and show as �. Save the file as UTF-8.';
  return at < 0 ? [] : [{ kind: 'not-understood', line: lineAt(text, at), message }];
}
