import { fail } from '../../shared/base/result';
import type { MadePicture } from '../../shared/model/pictures';
import type { Tasks } from '../host/picture-worker';
import { Turns } from '../host/turns';
import { WorkerProcess } from './worker-process';

/** The codecs never give memory back, so the process ends soon after its work. */
const IDLE_MS = 5000;
const LOST = 'there was not enough memory to read it';

const worker = new WorkerProcess<Tasks>({ name: 'Picture', ifLost: LOST });
const turns = new Turns();
let idle: ReturnType<typeof setTimeout> | undefined;

/** As `makePicture`, while the windows stay alive. */
export function makePictureAside(bytes: Uint8Array): Promise<MadePicture> {
  return turns.take(async () => {
    clearTimeout(idle);
    const made = await worker.run('make', bytes);
    idle = setTimeout(() => worker.stop(), IDLE_MS);
    return made ?? fail(LOST);
  });
}
