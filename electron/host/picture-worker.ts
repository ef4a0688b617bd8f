import { makePicture } from './make-picture';
import { serveTasks } from './serve-tasks';

const tasks = { make: makePicture };
export type Tasks = typeof tasks;

serveTasks(tasks, (cause) => cause);
