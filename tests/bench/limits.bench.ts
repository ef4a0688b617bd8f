import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { MAX_FILE_BYTES, MAX_FRAMES } from '../../shared/base/limits';
import { fileWith, scratchFolder } from '../support/scratch';
import type { Figure } from './support/figures';

const repeat = (count, part) => Array.from({ length: count }, (_, index) => part(index));
const project = (map) => JSON.stringify({ format: 'datasphere-atlas', version: 1, map });
const ROOM = MAX_FILE_BYTES - 1000;

/** Each is past one limit. The largest are as large as a file may be. */
const INPUTS: Record<string, () => string> = {
  'too_large.md': () => 'x'.repeat(MAX_FILE_BYTES + 1),
  'too_many_frames.datasphere': () =>
    project({ frames: repeat(MAX_FRAMES + 1, (n) => ({ id: `frame_${n}`, number: n + 1 })) }),
  'too_many_headings.md': () => repeat(MAX_FRAMES + 1, (n) => `### F${n}\n`).join(''),
  'all_headings.md': () => '### F\n'.repeat(ROOM / 6),
  'all_frames.datasphere': () =>
    project({ frames: [] }).replace('[]', `[${'{},'.repeat(ROOM / 3)}{}]`),
  'too_deep.datasphere': () =>
    project({
      frames: repeat(MAX_FRAMES, (n) => ({
        id: `frame_${n}`,
        number: n + 1,
        parent: n ? `frame_${n - 1}` : undefined,
      })),
    }),
  'deep_json.json': () => `{"a":${'['.repeat(ROOM)}`,
  'deep_xml.trizbort': () => `<trizbort>${'<a>'.repeat(ROOM / 3)}`,
};

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

export async function measure(): Promise<Figure[]> {
  const output = join(scratchFolder(), 'out.datasphere');
  return Object.entries(INPUTS).flatMap(([file, make]) => {
    const args = ['dist/cli/datasphere.js', 'import', fileWith(file, make()), '-o', output];
    const start = performance.now();
    // Through a shell that stays, or the child's peak would start from this process's own.
    const command = [
      '-c',
      '"$@"; exit $?',
      'sh',
      process.execPath,
      '--import',
      REPORT_MEMORY,
      ...args,
    ];
    const { status, stdout } = spawnSync('sh', command, { encoding: 'utf8' });
    if (status !== 2) throw new Error(`${file} was not refused.`);
    const name = `refuse_${file.split('.')[0]}`;
    return [
      { name: `${name}_ms`, value: performance.now() - start, atMost: 2000 },
      { name: `${name}_mb`, value: Number(stdout) / 1024, atMost: 500 },
    ];
  });
}
