import { format, resolveConfig } from 'prettier';
import { describe, expect, it, vi } from 'vitest';
import { chordOf, shortcutsOf } from '../../../renderer/commands/chords';
import { shortcutTable } from '../../../renderer/help/shortcut-table';
import { commands } from '../../../renderer/shell/all-commands';
import { groupBy } from '../../../shared/base/group-by';
import { COMMAND_VERBS } from '../../../shared/ipc/command-ids';

vi.hoisted(() => vi.stubGlobal('atlas', { invoke: async () => ({}), listen: () => () => {} }));

function clashes(keysOf) {
  const shared = [...groupBy(commands, keysOf)].filter(([, users]) => users.length > 1);
  return shared.map(([key, users]) => `${key}: ${users.map(({ id }) => id).join(', ')}`);
}

const PREFACE = `# Keyboard shortcuts

Press \`?\` in the app for this list. On macOS, read Cmd for Ctrl and Option for Alt; there the three
panes take Option in place of Shift.
Single keys work while the map or the outline has the focus.`;

describe('the commands', () => {
  it('each have their own id', () => {
    expect(clashes(({ id }) => [id])).toEqual([]);
  });

  it('include each that can be asked for by id', () => {
    const named = Object.entries(COMMAND_VERBS).flatMap(([area, verbs]) =>
      verbs.map((verb) => `${area}.${verb}`),
    );
    expect(commands.map(({ id }) => id)).toEqual(expect.arrayContaining(named));
  });

  it.each([false, true])('never share a shortcut (macOS: %s)', (isMac) => {
    expect(clashes((command) => shortcutsOf(command, isMac).map(chordOf))).toEqual([]);
  });

  it('leave to macOS the keys that it takes', () => {
    const taken = [
      'Mod+Shift+3',
      'Mod+Shift+4',
      'Mod+Shift+5',
      'Mod+H',
      'Mod+Alt+H',
      'Mod+M',
      'Mod+Space',
      'Mod+Tab',
      'Mod+Shift+Q',
      'Mod+Alt+D',
    ].map(chordOf);
    expect(
      commands
        .flatMap((command) => shortcutsOf(command, true))
        .filter((shortcut) => taken.includes(chordOf(shortcut))),
    ).toEqual([]);
  });

  it('are all in the manual (`npx vitest run registry --update` rewrites the page)', async () => {
    const sections = shortcutTable(commands, false).map(({ title, rows }) => {
      const lines = rows.map((row) => `| ${row.title} | \`${row.keys.join('` or `')}\` |`);
      return [`## ${title}\n`, '| Action | Keys |', '|-|-|', ...lines].join('\n');
    });
    const filepath = 'docs/shortcuts.md';
    const page = await format([PREFACE, ...sections].join('\n\n'), {
      ...(await resolveConfig(filepath)),
      filepath,
    });
    await expect(page).toMatchFileSnapshot(`../../../${filepath}`);
  });
});
