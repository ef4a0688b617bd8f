import { tidy } from '../../text/spacing';
import { withoutMarkup } from '../names';
import { namesExits } from './exit-lines';
import { KEY, ROOM_WORD } from './labels';
import type { SourceLine } from './lines';

/** A table with a column of rooms. */
export interface RoomTable {
  /** The line of its head. Its rule is on the next. */
  line: number;
  hasExits: boolean;
  /** `written` is the row as a heading, and `cells` the rest of it as lines of text. */
  rows: { line: number; written: string; cells: string[] }[];
}

const RULE = /^(?=.*\|)(?=.*-)[|: -]+$/;
const NAME_HEAD = new RegExp(`^(?:(?:${ROOM_WORD}|place)(?: name)?|name)$`, 'i');
const KEY_HEAD = new RegExp(`^(?:${ROOM_WORD}|(?:${ROOM_WORD} )?(?:#|no\\.?|number|key|id))$`, 'i');
const ALOUD_HEAD = /^(?:read[- ]?aloud|boxed text)$/i;
const IS_KEY = new RegExp(`^(?:${KEY}|[a-z])\\.?$`, 'i');
const MOST_COLUMNS = 30;

/** The bar of `[[Note|words]]` parts no cells. */
function cellsOf(text: string): string[] {
  return tidy(text)
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|(?![^[\]|]{0,200}\]\])/)
    .map((cell) => cell.trim().replaceAll('\\|', '|'));
}

function cellLine(head: string, cell: string): string {
  if (ALOUD_HEAD.test(head)) return `> ${cell}`;
  return head ? `**${head}:** ${cell}`.trim() : cell;
}

function readTable(head: SourceLine, body: SourceLine[]): RoomTable | undefined {
  const written = cellsOf(head.text);
  const heads = written.map(withoutMarkup);
  if (
    heads.length > MOST_COLUMNS ||
    !(NAME_HEAD.test(heads[0] ?? '') || KEY_HEAD.test(heads[0] ?? ''))
  )
    return undefined;
  const rows = body.map(({ line, text }) => ({ line, cells: cellsOf(text) }));
  const isKeyed = rows.every(({ cells: [first = ''] }) => IS_KEY.test(withoutMarkup(first)));
  const isNamed = NAME_HEAD.test(heads[Number(isKeyed)] ?? '');
  const used = Number(isKeyed) + Number(isNamed);
  // “Name” alone may head a list of anything.
  const saysRoom = heads
    .slice(0, used)
    .some((each) => NAME_HEAD.test(each) && !/^name$/i.test(each));
  const hasExits = heads.some(namesExits);
  if (used === 0 || !(saysRoom || hasExits) || rows.some(({ cells }) => !cells[0]))
    return undefined;

  const kind = new RegExp(`^${ROOM_WORD}\\b`, 'i').exec(heads[0] ?? '')?.[0] ?? 'Room';
  const isFilled = heads.map((_, at) => rows.some(({ cells }) => cells[at]));
  return {
    line: head.line,
    hasExits,
    rows: rows.map(({ line, cells }, index) => {
      const key = isKeyed ? withoutMarkup(cells[0] ?? '').replace(/\.$/, '') : '';
      const name = (isNamed && cells[used - 1]) || '';
      const rest = Array.from({ length: Math.max(cells.length, heads.length) }, (_, at) =>
        // The head of an empty column is kept with the first row.
        at >= used && (cells[at] || (index === 0 && !isFilled[at]))
          ? cellLine((/[[<]/.test(written[at] ?? '') ? written : heads)[at] ?? '', cells[at] ?? '')
          : '',
      );
      return {
        line,
        written: key && name ? `${kind} ${key}: ${name}` : name || `${kind} ${key}`,
        cells: rest.filter(Boolean),
      };
    }),
  };
}

export function roomTables(lines: SourceLine[]): RoomTable[] {
  const isRow = (at: number): boolean =>
    !lines[at]?.isLiteral && /^[^>#].*\|/.test(lines[at]?.text ?? '');
  const tables: RoomTable[] = [];
  for (let at = 0; at < lines.length; at++) {
    const [head, rule] = [lines[at], lines[at + 1]];
    if (!head || !rule || !RULE.test(rule.text.trim()) || !isRow(at)) continue;
    let end = at + 2;
    while (isRow(end)) end++;
    const isPlain = end > at + 3 && !head.comment && !rule.comment;
    const table = isPlain && readTable(head, lines.slice(at + 2, end));
    if (table) tables.push(table);
    at = end - 1;
  }
  return tables;
}
