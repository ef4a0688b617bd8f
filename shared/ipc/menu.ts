import { z } from 'zod';
import { defineChannel, defineEvent, shape } from './channel';

const itemSchema = z.strictObject({
  id: z.string().max(100),
  title: z.string().max(200),
  order: z.number(),
  shortcut: z.string().max(40).optional(),
  enabled: z.boolean(),
  checked: z.boolean().optional(),
});
export type MenuEntry = z.output<typeof itemSchema>;

const menusSchema = z.array(
  z.strictObject({ name: z.string().max(40), items: z.array(itemSchema).max(200) }),
);
export type Menus = z.output<typeof menusSchema>;

export const showMenus = defineChannel({
  name: 'menu:show',
  from: ['editor'],
  request: menusSchema.max(20),
  reply: shape(),
});

/** With the id of the command. */
export const menuChosen = defineEvent<string>('menu:chosen');

export const textActionSchema = z.enum(['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll']);

/** Does to the focused text field what the system's Edit menu would. */
export const editText = defineChannel({
  name: 'menu:edit-text',
  from: ['editor'],
  request: textActionSchema,
  reply: shape(),
});
