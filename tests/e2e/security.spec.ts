import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { mapWithEveryField } from '../support/every-field';
import { fileWith, scratchFolder, textOf } from '../support/scratch';
import { projectText } from './support/documents';
import { expect, test } from './support/test';

/** The only address that this test ever names. */
async function ownServer() {
  const server = createServer((_request, response) => response.end());
  let connections = 0;
  server.on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/`, connections: () => connections };
}

/** A project with markup in every field that holds text. */
function markedUpProject(url) {
  const markup = `<img src="${url}" onerror="window.ran=1"><script>window.ran=1</script> [x](javascript:window.ran=1) ![x](${url}) __proto__`;
  const file = { format: 'datasphere-atlas', version: 1, map: mapWithEveryField() };
  return JSON.stringify(file, (_key, value) =>
    typeof value === 'string' && value.includes(': a | b') ? markup : value,
  );
}

test('a stranger’s map is only text, and the page is kept in its place', async ({ launch }) => {
  const server = await ownServer();
  const netLog = join(scratchFolder(), 'net-log.json');
  const file = fileWith('stranger.datasphere', markedUpProject(server.url));
  const atlas = await launch({ file, switches: [`--log-net-log=${netLog}`] });
  const { page, electron } = atlas;
  const window = await electron.browserWindow(page);

  await test.step('markup in every field is shown as it is', async () => {
    await expect(page).toHaveTitle(/<img src/);
    const live = page.locator('[onerror], body script, [href^="javascript"]');
    const rows = page.getByRole('treeitem');
    await expect(rows.first()).toContainText('<script>');
    for (let index = 0; index < (await rows.count()); index++) {
      await rows.nth(index).click();
      await page.keyboard.press('ArrowRight');
      expect(await live.count()).toBe(0);
    }
    await atlas.menu('file.export');
    await expect(page.getByRole('button', { name: 'Export…' })).toBeEnabled({ timeout: 60_000 });
    expect(await live.count()).toBe(0);
    await page.keyboard.press('Escape');
    for (const mode of ['Play', 'Design']) {
      await page.getByRole('radio', { name: mode }).check();
      for (const tab of await page.getByRole('tab').all()) {
        await tab.click();
        expect(await live.count()).toBe(0);
      }
    }
    expect(await page.evaluate('window.ran')).toBeUndefined();
    expect(atlas.errors).toEqual([]);
  });

  await test.step('the page is sandboxed, with no spell checker', async () => {
    expect(await window.evaluate((own) => own.webContents.getLastWebPreferences())).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webSecurity: true,
      allowRunningInsecureContent: false,
      experimentalFeatures: false,
      webviewTag: false,
    });
    const spelling = ({ webContents: { session } }) => session.isSpellCheckerEnabled();
    expect(await window.evaluate(spelling)).toBe(false);
    expect(await page.evaluate('[typeof require, typeof process]')).toEqual([
      'undefined',
      'undefined',
    ]);
    expect(await page.evaluate('Notification.requestPermission()')).toBe('denied');
    // Electron 45 gives a preload none of these, though 41 does.
    expect(textOf('dist/preload/preload.cjs')).not.toMatch(
      /Buffer|Immediate|require\("(?!electron")/,
    );
  });

  await test.step('it cannot name a path', async () => {
    const other = fileWith('other.datasphere', projectText('Other'));
    const target = join(atlas.folder, 'written.datasphere');
    const ask = (name, request) =>
      page.evaluate(
        ([n, r]) => globalThis.atlas.invoke(n, r).catch(() => 'refused'),
        [name, request],
      );
    const save = { text: 'x', title: '', name: '', saveAs: false };
    expect(await ask('document:dropped', other)).toBe('refused');
    expect(await ask('files:dropped', other)).toBe('refused');
    expect(await ask('document:save', { ...save, path: target })).toBe('refused');
    expect(await ask('recovery:settle', { id: '../preferences', action: 'discard' })).toBe(
      'refused',
    );
    expect(await ask('backups:read', other)).toMatchObject({ ok: false });
    expect(await ask('files:open-link', pathToFileURL(other).href)).toMatchObject({ ok: false });
    expect(await page.evaluate((p) => globalThis.atlas.openDropped(new File([], p)), other)).toBe(
      false,
    );
    expect(existsSync(target)).toBe(false);

    const statusOf = (url) =>
      page.evaluate(
        (u) =>
          fetch(u).then(
            (r) => r.status,
            () => 'blocked',
          ),
        url,
      );
    expect(await statusOf('index.html')).toBe(200);
    expect(await statusOf('..%2Fcredits.json')).toBe(403);
    expect(await statusOf(pathToFileURL(other).href)).toBe('blocked');
    expect(await statusOf(server.url)).toBe('blocked');
  });

  await test.step('inline script, new windows and navigation are denied', async () => {
    const outcome = await page.evaluate((url) => {
      document.head.append(
        Object.assign(document.createElement('script'), { text: 'window.ran=1' }),
      );
      return [globalThis.ran, open(url)];
    }, server.url);
    expect(outcome).toEqual([undefined, null]);
    const prevented = await window.evaluate(({ webContents }, url) => {
      const asked = new Promise((resolve) =>
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
      );
      void webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
      return asked;
    }, server.url);
    expect(prevented).toBe(true);
    expect(electron.windows()).toHaveLength(1);
  });

  await test.step('nothing reached the network, from start to quit', async () => {
    const fetchInMain = ({ net }, url) => net.fetch(url).then(() => 'fetched', String);
    expect(await electron.evaluate(fetchInMain, server.url)).toContain('BLOCKED');
    await electron.evaluate(({ app }) => void setImmediate(() => app.quit()));
    await atlas.exited;
    const { constants, events } = JSON.parse(textOf(netLog));
    const outward = ['URL_REQUEST_START_JOB', 'HOST_RESOLVER_MANAGER_REQUEST', 'TCP_CONNECT'];
    const types = outward.map((name) => constants.logEventTypes[name]);
    expect(types).not.toContain(undefined);
    expect(events.filter(({ type }) => types.includes(type))).toEqual([]);
    expect(server.connections()).toBe(0);
  });

  // Each refusal above is rightly logged in the console.
  atlas.errors.length = 0;
});
