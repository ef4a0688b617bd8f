import type { Page } from '@playwright/test';
import { projectOf } from '../../../shared/file/project';
import { serialiseProject } from '../../../shared/file/serialise-project';
import { mapWith } from '../../support/maps';

export function projectText(title: string, frames = ['Gate', 'Hall']): string {
  return serialiseProject(projectOf({ ...mapWith({ nodes: { Vault: frames } }), title }));
}

/** Selects a frame in the outline, and gives its field of GM notes. */
export async function notesOf(page: Page, frame: string) {
  await page.getByRole('treeitem', { name: frame }).first().click();
  return page.getByRole('textbox', { name: 'GM notes' });
}

/** Drops a real file on the window, as a file manager would. */
export async function drop(page: Page, path: string, { x, y } = { x: 640, y: 400 }): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await devtools.send('Input.dispatchDragEvent', { type, x, y, data });
  }
}
