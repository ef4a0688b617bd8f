// npm run build [-- TARGET...]
import { build, TARGETS } from './lib/build.js';
import { ensureDependencies } from './lib/dependencies.js';
import { stop } from './lib/shell.js';

const asked = process.argv.slice(2);
const unknown = asked.find((target) => !TARGETS.includes(target));
if (unknown) stop(`There is no target “${unknown}”. The targets are ${TARGETS.join(', ')}.`);

ensureDependencies();
await build(asked.length > 0 ? asked : TARGETS);
