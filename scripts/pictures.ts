// npm run pictures: remakes the pictures in docs/ from the real window and a real PDF.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { launchAtlas, scratchFolder } from '../tests/e2e/support/atlas';
import { pointBetween } from '../tests/e2e/support/canvas';
import { ensureRuntime } from './lib/electron-runtime.js';

const SAMPLE = 'assets/samples/the-overdue-spring.datasphere';
const FOLDER = 'docs/pictures';

async function photographEditor(): Promise<void> {
  const { page, close } = await launchAtlas({ file: SAMPLE, size: { width: 1600, height: 860 } });
  try {
    const lock = await pointBetween(page, 'Gauge Walk', 'Sluice House');
    await page.mouse.click(lock.x, lock.y);
    await page.mouse.move(0, 0);
    await page.waitForTimeout(2000);
    await page.screenshot({ path: join(FOLDER, 'editor.png') });
  } finally {
    await close();
  }
}

function photographPage(): void {
  const pdf = join(scratchFolder(), 'booklet.pdf');
  execFileSync(process.execPath, ['dist/cli/datasphere.js', 'export', SAMPLE, '-o', pdf]);
  const pages = execFileSync('pdftotext', [pdf, '-'], { encoding: 'utf8' }).split('\f');
  const page = `${pages.findIndex((text) => /Trays of light/.test(text)) + 1}`;
  const options = ['-png', '-r', '110', '-f', page, '-l', page, '-singlefile'];
  execFileSync('pdftoppm', [...options, pdf, join(FOLDER, 'page')]);
}

function photographSheet(): void {
  const pdf = join(scratchFolder(), 'sheet.pdf');
  execFileSync(process.execPath, [
    'dist/cli/datasphere.js',
    'export',
    SAMPLE,
    '--layout',
    'sheet',
    '-o',
    pdf,
  ]);
  execFileSync('pdftoppm', [
    '-png',
    '-gray',
    '-r',
    '130',
    '-singlefile',
    pdf,
    join(FOLDER, 'sheet'),
  ]);
}

ensureRuntime();
mkdirSync(FOLDER, { recursive: true });
execFileSync(process.execPath, ['scripts/build.js'], { stdio: 'inherit' });
await photographEditor();
photographPage();
photographSheet();
