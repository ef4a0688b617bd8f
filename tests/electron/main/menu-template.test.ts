import { expect, it } from 'vitest';
import { menuTemplate } from '../../../electron/main/menu-template';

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
