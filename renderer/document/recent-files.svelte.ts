import { openRecentFile, type RecentFile } from '../../shared/ipc/document';
import { invoke } from '../platform/bridge';

class RecentFiles {
  /** Newest first. */
  list: readonly RecentFile[] = $state.raw([]);
}

export const recentFiles = new RecentFiles();

export function openRecent(id: string): void {
  void invoke(openRecentFile, id);
}
