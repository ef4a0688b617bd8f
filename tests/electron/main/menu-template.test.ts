import { expect, it } from 'vitest';
import { isOffered, menuTemplate } from '../../../electron/main/menu-template';

const entry = (id, order, shortcut) => ({ id, title: id, order, shortcut, enabled: true });
const menus = [
  {
    name: 'File',
    items: [entry('file.quit', 900), entry('file.open', 20, 'Mod+O'), entry('file.new', 0, 'N')],
  },
  { name: 'Help', items: [entry('help.manual', 0, 'F1'), entry('help.about', 900)] },
];
const recent = [{ id: '1', title: '', name: 'D&D.datasphere', folder: '/maps' }];
const outline = (items) => items.map((item) => item.role ?? item.id ?? item.label ?? '-');

it('orders items, parts the hundreds, and shows shortcuts without claiming them', () => {
  const [file] = menuTemplate(menus, recent, {}, false);
  expect(outline(file.submenu)).toEqual(['file.new', 'file.open', 'file.recent', '-', 'file.quit']);
  expect(file.submenu[1]).toMatchObject({ accelerator: 'CmdOrCtrl+O', registerAccelerator: false });
  expect(file.submenu[2].submenu[0].label).toBe('D&&D.datasphere  (/maps)');
});

it('follows the habits of macOS, and leaves plain keys there for typing', () => {
  const bar = menuTemplate(menus, recent, {}, true);
  const [own, file, , help] = bar;
  expect(outline(bar)).toEqual(['appMenu', 'File', 'windowMenu', 'help']);
  expect(outline(own.submenu)).toEqual(expect.arrayContaining(['help.about', 'hide', 'quit']));
  expect(outline(file.submenu)).toEqual(['file.new', 'file.open', 'file.recent']);
  expect(outline(help.submenu)).toEqual(['help.manual']);
  expect(file.submenu.map((item) => item.accelerator)).toEqual([
    undefined,
    'CmdOrCtrl+O',
    undefined,
  ]);
});

it('gives each menu and item a letter of its own, but not on macOS', () => {
  const titled = (title, order) => ({ ...entry(title, order), title });
  const own = [
    { name: 'Add', items: ['Save', 'Save As…', 'Search & Find', 'S'].map(titled) },
    { name: 'Arrange', items: [titled('Align', 0)] },
  ];
  const labels = (mac) =>
    menuTemplate(own, [], {}, mac)
      .filter(({ label }) => label)
      .map(({ label, submenu }) => [label, ...submenu.map((item) => item.label)]);
  expect(labels(false)).toEqual([
    ['&Add', '&Save', 'Save &As…', 'Search && &Find', 'S'],
    ['A&rrange', '&Align'],
  ]);
  expect(labels(true)[0]).toEqual(['Add', 'Save', 'Save As…', 'Search && Find', 'S']);
});

it('makes roles of the clipboard’s items on macOS alone, for its file dialogs', () => {
  const ids = ['edit.undo', 'edit.cut', 'edit.copy', 'edit.paste', 'edit.selectAll'];
  const edit = (mac) =>
    menuTemplate([{ name: 'Edit', items: ids.map((id, order) => entry(id, order)) }], [], {}, mac)[
      mac ? 1 : 0
    ];
  expect(outline(edit(true).submenu)).toEqual(['edit.undo', 'cut', 'copy', 'paste', 'selectAll']);
  expect(outline(edit(false).submenu)).toEqual(ids);
});

it('lets no key in the players’ window or a file dialog reach the map', () => {
  const offered = (focus) =>
    ['edit.undo', 'edit.duplicate', 'file.close', 'play.full-screen'].filter((id) =>
      isOffered(entry(id, 0), focus),
    );
  expect(['editor', 'player', 'dialog'].map((focus) => offered(focus).length)).toEqual([4, 2, 0]);
  expect(offered('player')).toEqual(['file.close', 'play.full-screen']);
});

it('gives no item the letter that is shown beside another', () => {
  const items = [['Nested Frame', 'Shift+F'], ['Add Node', 'N'], ['Move'], ['Creature', 'M']].map(
    ([title, shortcut], order) => ({ ...entry(title, order, shortcut), title }),
  );
  const [{ submenu }] = menuTemplate([{ name: 'Add', items }], [], {}, false);
  expect(submenu.map(({ label }) => label)).toEqual([
    'Nested &Frame',
    'Add &Node',
    'M&ove',
    '&Creature',
  ]);
});
