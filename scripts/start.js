// npm start [-- FILE...]
import { build } from './lib/build.js';
import { ensureDependencies } from './lib/dependencies.js';
import { requireDisplay, runEditor } from './lib/editor.js';
import { say } from './lib/shell.js';

ensureDependencies();
say('Building…');
await build();
// After the build, so that the command line it points to exists.
requireDisplay('node dist/cli/datasphere.js');
runEditor(process.argv.slice(2), process.env.INIT_CWD ?? process.cwd());
