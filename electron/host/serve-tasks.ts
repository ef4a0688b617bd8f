import { fail } from '../../shared/base/result';
import { causeOf } from './faults';

export type TaskList = Record<string, (input: never) => unknown>;

/** The worker's side of a `WorkerProcess`. `failure` words a task that threw. */
export function serveTasks(tasks: TaskList, failure: (cause: string) => string): void {
  process.parentPort.on('message', async ({ data: { id, task, input } }) => {
    let answer: unknown;
    try {
      answer = await tasks[task]?.(input as never);
    } catch (error) {
      answer = fail(failure(causeOf(error)));
    }
    process.parentPort.postMessage({ id, answer });
  });
}
