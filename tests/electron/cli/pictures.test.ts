import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { pictureMarksIn } from '../../../shared/text/picture-marks';
import { datasphere } from '../../support/cli';
import { folderWith, jpeg, png } from '../../support/pictures';
import { scratchFolder, textOf } from '../../support/scratch';

function imported(outline: string, ...more: string[]) {
  const path = join(scratchFolder(), 'out.datasphere');
  const { status, stderr } = datasphere('import', outline, '-o', path, ...more);
  expect(status, stderr).toBe(0);
  return { path, stderr, map: JSON.parse(textOf(path)).map };
}

const STORY = `# Salt
## Background (chapter)
![Old chart](art/chart.png)
## Vault (level 3)
### Gate (entry)
> A gate. ![The gate \\[north\\]](gate.jpg "for players")

![Its trap](art/trap.png)
- intrusion: It shuts. ![Shut](art/trap.png)
- creature: Moth (level 2)
  - notes: ![Moth](art/chart.png "A study")
`;

async function story() {
  const files = { 'art/chart.png': await png(1), 'art/trap.png': await png(2) };
  return join(folderWith({ ...files, 'gate.jpg': await jpeg(3), 'salt.md': STORY }), 'salt.md');
}

it('reads pictures as people name them, and keeps each once', async () => {
  const marks = [
    '![A](<art/old map.png>)',
    '![B](art/old%20map.png)',
    '![C|300](./art/old map.png)',
    '![D](art\\old map.png)',
    '![[old map.png|E]]',
    '![[old map.png|200]]',
  ];
  const outline = `## Vault (level 3)\n### Gate\n${marks.join('\n\n')}`;
  const folder = folderWith({ 'art/old map.png': await png(), 'a.md': outline });
  const { map } = imported(join(folder, 'a.md'));
  const [id, ...others] = Object.keys(map.pictures);
  expect(others).toEqual([]);
  expect(map.frames[0].notes).toBe([...'ABCDE', ''].map((c) => `![${c}](${id})`).join('\n\n'));
});

it('reads none from outside the outline’s folder, and says what it left out', async () => {
  const top = folderWith({
    'private.png': await png(),
    'in/cut.png': (await png()).subarray(0, 60),
  });
  symlinkSync(join(top, 'private.png'), join(top, 'in/link.png'));
  symlinkSync(top, join(top, 'in/up'));
  const outside = ['../private.png', '%2e%2e/private.png', 'link.png', 'up/private.png'];
  const reasons = new Map([
    ...[...outside, join(top, 'private.png')].map((source) => [source, 'own folder or below']),
    ['https://example.invalid/a.png', 'nothing is fetched'],
    ['cut.png', 'cut short'],
    ['gone.png', 'no such file'],
  ]);
  const notes = [...[...reasons.keys()].map((source) => `![](${source})`), '![[private.png]]'].join(
    '\n',
  );
  writeFileSync(join(top, 'in/a.md'), `## Vault (level 3)\n### Gate\n${notes}`);
  const { map, stderr, path } = imported(join(top, 'in/a.md'));
  expect([map.pictures, map.frames[0].notes]).toEqual([undefined, notes]);
  for (const [source, reason] of reasons)
    expect(stderr.split('\n').find((line) => line.includes(`“${source}”`))).toContain(reason);
  expect(stderr).toContain('Line 3: The picture “../private.png” was left out');
  const { problems } = JSON.parse(datasphere('check', path, '--json').stdout);
  expect(problems.filter(({ rule }) => rule === 'missing-picture')).toHaveLength(reasons.size + 1);
});

it('brings the same pictures back from a Markdown export, alone or into a project', async () => {
  const first = imported(await story());
  const out = join(scratchFolder(), 'My salt (2).md');
  const { stderr } = datasphere('export', first.path, '-o', out);
  expect(stderr).toContain('“My-salt-2-pictures”');
  expect(stderr).not.toContain('cannot hold');
  expect(pictureMarksIn(textOf(out))[0].source).toMatch(/^My-salt-2-pictures\/picture_\w+\.png$/);

  const other = join(folderWith({ 'o.md': '# Other\n## Quay (level 1)\n### Steps' }), 'o.md');
  const texts = ({ chapters, frames, occupants }) => {
    const { readAloud, notes, intrusions } = frames.at(-1);
    return [chapters[0].text, readAloud, notes, intrusions, occupants[0].notes];
  };
  expect(Object.keys(first.map.pictures)).toHaveLength(3);
  expect(first.map.occupants[0].notes).toMatch(/^!\[Moth\]\(picture_\w+ "A study"\)$/);
  expect(first.map.frames[0].readAloud).toMatch(/\[north\\\]\]\(picture_\w+ "for players"\)/);
  for (const { map } of [imported(out), imported(out, '--into', other)])
    expect([map.pictures, texts(map)]).toEqual([first.map.pictures, texts(first.map)]);
});

it.each(['md', 'canvas'])('gives players only their own pictures, as .%s', async (format) => {
  const folder = scratchFolder();
  const [outline, out] = [await story(), join(folder, `salt.${format}`)];
  datasphere('export', outline, '-o', out, '--for', 'players');
  const [pictures] = readdirSync(folder).filter((name) => name.endsWith('-pictures'));
  const [file, ...others] = readdirSync(join(folder, pictures));
  expect([readFileSync(join(folder, pictures, file)), others]).toEqual([await jpeg(3), []]);
  expect(textOf(out)).toContain(`${pictures}/${file}`);
  expect(textOf(out)).not.toMatch(/trap|chart|Moth/);

  datasphere('export', outline, '-o', out);
  const { stderr } = datasphere('export', outline, '-o', out, '--for', 'players');
  expect(stderr).toContain('still holds 2 pictures of an earlier export');
});

it('leaves no folder where the export cannot be written', async () => {
  const folder = join(scratchFolder(), 'gone');
  expect(datasphere('export', await story(), '-o', join(folder, 'a.md')).status).toBe(2);
  expect(existsSync(folder)).toBe(false);
});
