/** The line of an offset, from 1. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

export function writePosition(text: string, offset: number): string {
  const column = offset - text.slice(0, offset).lastIndexOf('\n');
  return `line ${lineAt(text, offset)}, column ${column}`;
}
