import { utilityProcess, type UtilityProcess } from 'electron';
import { join } from 'node:path';
import { fail } from '../../shared/base/result';
import type { TaskList } from '../host/serve-tasks';

type Message = { progress: number } | { id: number; answer: unknown };

interface Work {
  /** It runs `electron/host/NAME-worker.ts`. */
  name: string;
  /** The reason given to whatever is waiting if the process dies. */
  ifLost: string;
  onProgress?: (share: number) => void;
}

/** Does work in a process of its own, so that nothing waits for it and it can be stopped. */
export class WorkerProcess<Tasks extends TaskList> {
  readonly #waiting = new Map<number, (answer: unknown) => void>();
  #child: UtilityProcess | undefined;
  #lastId = 0;

  constructor(readonly work: Work) {}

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
    const { name, ifLost, onProgress } = this.work;
    const script = join(import.meta.dirname, `${name.toLowerCase()}-worker.js`);
    const child = utilityProcess.fork(script, [], { serviceName: name });
    child.on('message', (message: Message) => {
      if (child !== this.#child) return;
      if ('progress' in message) return onProgress?.(message.progress);
      this.#waiting.get(message.id)?.(message.answer);
      this.#waiting.delete(message.id);
    });
    child.once('exit', () => {
      if (child === this.#child) this.stop(fail(ifLost));
    });
    return child;
  }
}
