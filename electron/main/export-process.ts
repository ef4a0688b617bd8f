import { utilityProcess, type BrowserWindow, type UtilityProcess } from 'electron';
import { join } from 'node:path';
import { fail } from '../../shared/base/result';
import { exportProgress } from '../../shared/ipc/export';
import type { Tasks } from '../host/export-worker';
import { send } from './windows';

type Message = { progress: number } | { id: number; answer: unknown };

/** Lays out one window's exports in a process of its own, so that nothing waits for it and it can be stopped. */
class ExportProcess {
  readonly #waiting = new Map<number, (answer: unknown) => void>();
  #child: UtilityProcess | undefined;
  #lastId = 0;

  constructor(readonly window: BrowserWindow) {
    window.once('closed', () => this.stop());
  }

  get isBusy(): boolean {
    return this.#waiting.size > 0;
  }

  /** Null if it is stopped first. */
  run<Task extends keyof Tasks>(
    task: Task,
    input: Parameters<Tasks[Task]>[0],
  ): Promise<Awaited<ReturnType<Tasks[Task]>> | null> {
    const id = ++this.#lastId;
    (this.#child ??= this.#start()).postMessage({ id, task, input });
    // The worker answers with what the task of that name returned.
    return new Promise((resolve) => this.#waiting.set(id, resolve as (answer: unknown) => void));
  }

  stop(answer: unknown = null): void {
    const child = this.#child;
    this.#child = undefined;
    if (child && !child.kill()) child.once('spawn', () => child.kill());
    for (const resolve of this.#waiting.values()) resolve(answer);
    this.#waiting.clear();
  }

  #start(): UtilityProcess {
    const child = utilityProcess.fork(join(import.meta.dirname, 'export-worker.js'), [], {
      serviceName: 'Export',
    });
    child.on('message', (message: Message) => {
      if (child !== this.#child) return;
      if ('progress' in message) return send(this.window, exportProgress, message.progress);
      this.#waiting.get(message.id)?.(message.answer);
      this.#waiting.delete(message.id);
    });
    child.once('exit', () => {
      if (child === this.#child)
        this.stop(fail('The export stopped before it was done. Try fewer nodes at a time.'));
    });
    return child;
  }
}

const processes = new WeakMap<BrowserWindow, ExportProcess>();

export function exportProcessOf(window: BrowserWindow): ExportProcess {
  const found = processes.get(window) ?? new ExportProcess(window);
  processes.set(window, found);
  return found;
}
