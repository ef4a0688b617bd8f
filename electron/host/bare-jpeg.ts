const [MARKER, END, SCAN, JFIF] = [0xff, 0xd9, 0xda, 0xe0];
/** Frame headers, Huffman and quantisation tables, and the restart interval. */
const STRUCTURE = new Set([0xc0, 0xc1, 0xc2, 0xc4, 0xdb, 0xdd, SCAN]);
/** With no thumbnail. */
const JFIF_LENGTH = 16;

function endOfScan(bytes: Buffer, start: number): number {
  for (let at = bytes.indexOf(MARKER, start); at >= 0; at = bytes.indexOf(MARKER, at + 2)) {
    const next = bytes[at + 1] ?? END;
    const isRestart = next >= 0xd0 && next <= 0xd7;
    if (next !== 0 && !isRestart) return at;
  }
  return bytes.length;
}

/** Whether a JPEG holds its pixels and nothing else, as those do that an export wrote. */
export function isBareJpeg(bytes: Buffer): boolean {
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at] === MARKER) {
    const [kind, length] = [bytes.readUInt8(at + 1), bytes.readUInt16BE(at + 2)];
    const isHeader = at === 2 && kind === JFIF && length === JFIF_LENGTH;
    if (!isHeader && !STRUCTURE.has(kind)) return false;
    at += 2 + length;
    if (kind === SCAN) at = endOfScan(bytes, at);
  }
  return at + 2 === bytes.length && bytes[at + 1] === END;
}
