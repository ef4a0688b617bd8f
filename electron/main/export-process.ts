import type { BrowserWindow } from 'electron';
import { exportProgress } from '../../shared/ipc/export';
import type { Tasks } from '../host/export-worker';
import { send } from './windows';
import { WorkerProcess } from './worker-process';

const processes = new WeakMap<BrowserWindow, WorkerProcess<Tasks>>();

/** Where one window's exports are laid out. */
export function exportProcessOf(window: BrowserWindow): WorkerProcess<Tasks> {
  const known = processes.get(window);
  if (known) return known;
  const made = new WorkerProcess<Tasks>({
    name: 'Export',
    ifLost: 'The export stopped before it was done. Try fewer nodes at a time.',
    onProgress: (share) => send(window, exportProgress, share),
  });
  window.once('closed', () => made.stop());
  processes.set(window, made);
  return made;
}
