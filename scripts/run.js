// node scripts/run.js FILE.ts: runs a TypeScript file, such as one that takes screenshots.
import { resolve } from 'node:path';
import { bundle } from './lib/bundle.js';
import { stop } from './lib/shell.js';

const [file] = process.argv.splice(2, 1);
if (!file) stop('Usage: node scripts/run.js FILE.ts [ARGUMENT...]');
await import(await bundle(resolve(file)));
