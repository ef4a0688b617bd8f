import { readdir } from 'node:fs/promises';
import { join } from 'node:path';

export const MAX_FOLDERS = 2000;

export interface Listing {
  /** The nearest first. */
  files: string[];
  /** There were more folders than are searched. */
  isCutShort: boolean;
  /** The first folder that could not be listed. */
  unread?: { path: string; error: unknown };
}

/** The files in and below a folder. It follows no link and enters no hidden folder. */
export async function filesBelow(top: string): Promise<Listing> {
  const folders = [top];
  const listing: Listing = { files: [], isCutShort: false };
  for (const path of folders) {
    const entries = await readdir(path, { withFileTypes: true }).catch((error: unknown) => {
      listing.unread ??= { path, error };
      return [];
    });
    for (const entry of entries) {
      if (entry.isFile()) listing.files.push(join(path, entry.name));
      if (!entry.isDirectory() || entry.name.startsWith('.')) continue;
      if (folders.length < MAX_FOLDERS) folders.push(join(path, entry.name));
      else listing.isCutShort = true;
    }
  }
  return listing;
}
