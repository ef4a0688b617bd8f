// npm test: every check runs even if an earlier one fails, and the last line counts them all.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ensureDependencies } from './lib/dependencies.js';
import { ensureRuntime, NO_RUNTIME } from './lib/electron-runtime.js';
import { readJson, root } from './lib/shell.js';
import { ensureSystemPackages, TO_RUN, TO_TEST } from './lib/system-packages.js';

/** The slowest first, since two run at a time. */
const CHECKS = [
  ['lint', 'eslint --max-warnings 0 .'],
  ['renderer types', 'svelte-check --tsconfig renderer/tsconfig.json --fail-on-warnings'],
  ['format', 'prettier --check --log-level warn .'],
  ['shared types', 'tsc -p .'],
  ['electron types', 'tsc -p electron'],
  ['import borders', 'depcruise shared electron renderer'],
  ['build', 'node scripts/build.js'],
];
const REPORT = 'dist/test-report.json';

const total = { passed: 0, failed: 0, skipped: 0 };
const env = {
  ...process.env,
  PATH: join(root, 'node_modules/.bin') + delimiter + process.env.PATH,
  PLAYWRIGHT_JSON_OUTPUT_FILE: join(root, REPORT),
};

/** Output is held back unless it is `live`, and then shown only on failure. */
async function step(name, command, { live = false } = {}) {
  const started = performance.now();
  const child = spawn(command, { cwd: root, env, shell: true, stdio: live ? 'inherit' : 'pipe' });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (d) => output.push(d));
  const [code] = await once(child, 'close');
  if (code !== 0) process.stdout.write(Buffer.concat(output));
  const seconds = ((performance.now() - started) / 1000).toFixed(0);
  console.log(`${code === 0 ? 'ok    ' : 'FAILED'} ${name} (${seconds} s)`);
  return code === 0;
}

async function runChecks(waiting) {
  for (let check = waiting.shift(); check; check = waiting.shift()) {
    total[(await step(...check)) ? 'passed' : 'failed']++;
  }
}

async function runSuite(name, command, countsOf) {
  const report = join(root, REPORT);
  rmSync(report, { force: true });
  const succeeded = await step(name, command, { live: true });
  const [passed, failed, skipped] = existsSync(report) ? countsOf(readJson(report)) : [0, 1, 0];
  total.passed += passed;
  // A suite can fail with no failed test, as when a file does not load.
  total.failed += succeeded ? failed : Math.max(failed, 1);
  total.skipped += skipped;
}

ensureDependencies();
ensureSystemPackages([...TO_RUN, ...TO_TEST]);
const runtime = ensureRuntime();

const waiting = [...CHECKS];
await Promise.all([runChecks(waiting), runChecks(waiting)]);
await runSuite(
  'unit tests',
  `vitest run --reporter=default --reporter=json --outputFile.json=${REPORT}`,
  (report) => [report.numPassedTests, report.numFailedTests, report.numPendingTests],
);
await runSuite('Electron tests', 'playwright test --reporter=list,json', ({ stats }) => [
  stats.expected,
  stats.unexpected + stats.flaky,
  stats.skipped,
]);

if (!runtime) console.log(`\n*** THE ELECTRON TESTS WERE SKIPPED. ${NO_RUNTIME} ***\n`);
const skipped = total.skipped > 0 ? `, ${total.skipped} skipped` : '';
console.log(`${total.passed} passed, ${total.failed} failed${skipped}`);
process.exitCode = total.failed > 0 ? 1 : 0;
