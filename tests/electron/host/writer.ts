// Saves two versions of a file in turn until it is killed, or until a save fails.
import { readFileSync } from 'node:fs';
import { writeWhole } from '../../../electron/host/disk';

const [target, ...sources] = process.argv.slice(2);
const versions = sources.map((source) => readFileSync(source));
// So that a limit on file size shows as a failed write, as a full disk does.
process.on('SIGXFSZ', () => undefined);

console.log('ready');
for (let turn = 0; ; turn++) {
  const written = await writeWhole(target, versions[turn % versions.length]);
  if (written.ok) continue;
  console.log(written.reason);
  break;
}
