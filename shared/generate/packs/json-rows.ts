import { fail, ok, type Result } from '../../base/result';
import { columnNamed, type WrittenRow } from '../../catalogue/table-pack';
import { isJsonObject, parseJson } from '../../file/json';

export interface WrittenPack {
  name?: string;
  rows: WrittenRow[];
  plots?: unknown;
}

function cellOf(value: unknown): string {
  if (Array.isArray(value) && value.every((each) => typeof each === 'number'))
    return value.join('-');
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '');
}

/** Reads `{ name, tables: { features: [...] }, plots }`, the tables alone, or one list of rows. */
export function jsonRows(text: string, fileName: string): Result<WrittenPack> {
  const json = parseJson(text);
  if (!json.ok) return json;
  const { name, tables, plots, ...rest } = isJsonObject(json.value)
    ? json.value
    : { tables: { [fileName]: json.value } };
  const lists = Object.entries(isJsonObject(tables) ? tables : rest).filter(
    ([, value]) => isJsonObject(tables) || Array.isArray(value),
  );

  const rows: WrittenRow[] = [];
  for (const [listName, list] of lists) {
    if (!Array.isArray(list)) return fail(`“${listName}” must be a list of rows.`);
    for (const [index, row] of list.entries()) {
      const fields = Object.entries(isJsonObject(row) ? row : { name: row });
      const cells = fields.map(([field, value]): [string, string] => [field, cellOf(value).trim()]);
      const table = cells.find(([field]) => columnNamed(field) === 'table')?.[1] || listName;
      rows.push({ at: `row ${index + 1}`, table, cells });
    }
  }
  return ok({ name: typeof name === 'string' ? name.trim() : undefined, rows, plots });
}
