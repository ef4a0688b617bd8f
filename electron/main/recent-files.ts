import { app } from 'electron';
import { basename, dirname } from 'node:path';
import { recentFilesChanged, type RecentFile } from '../../shared/ipc/document';
import { fingerprintOf } from '../host/fingerprint';
import { allEditors } from './editors';
import { remember, settings } from './settings';

const MAX_RECENT = 10;

export function recentFiles(): RecentFile[] {
  return settings.recentFiles.map(({ path, title }) => ({
    id: fingerprintOf(path),
    title,
    name: basename(path),
    folder: dirname(path),
  }));
}

export function pathOfRecent(id: string): string | undefined {
  return settings.recentFiles.find(({ path }) => fingerprintOf(path) === id)?.path;
}

function setRecent(files: typeof settings.recentFiles): void {
  remember({ recentFiles: files.slice(0, MAX_RECENT) });
  for (const editor of allEditors()) editor.tell(recentFilesChanged, recentFiles());
}

export function addRecent(path: string, title: string): void {
  setRecent([{ path, title }, ...settings.recentFiles.filter((file) => file.path !== path)]);
  app.addRecentDocument(path);
}

export function clearRecent(): void {
  setRecent([]);
  app.clearRecentDocuments();
}
