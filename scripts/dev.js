// npm run dev [-- FILE...]: the page reloads as you edit it; changes in electron/ need a restart.
import { join } from 'node:path';
import { build } from './lib/build.js';
import { ensureDependencies } from './lib/dependencies.js';
import { requireDisplay, runEditor } from './lib/editor.js';
import { root } from './lib/shell.js';

ensureDependencies();
await build(['main', 'preload', 'cli']);
requireDisplay('node dist/cli/datasphere.js');

// Building has set this to production, which would switch off hot reload.
process.env.NODE_ENV = 'development';
const { createServer } = await import('vite');
const server = await createServer({
  configFile: join(root, 'vite.config.ts'),
  server: { host: '127.0.0.1' },
});
await server.listen();

// Its own preferences and recovery files, and so it can run beside the installed app.
const args = [`--user-data-dir=${join(root, 'dist/dev-profile')}`, ...process.argv.slice(2)];
runEditor(args, process.env.INIT_CWD ?? root, { ATLAS_DEV_SERVER: server.resolvedUrls.local[0] });
