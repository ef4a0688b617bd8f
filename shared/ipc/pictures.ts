import { z } from 'zod';
import type { Result } from '../base/result';
import type { Prepared } from '../model/pictures';
import { defineChannel, shape } from './channel';

/** Scales and cleans a picture that was pasted or dropped. */
export const preparePicture = defineChannel({
  name: 'pictures:prepare',
  from: ['editor'],
  request: z.strictObject({ name: z.string().max(1000), bytes: z.instanceof(Uint8Array) }),
  reply: shape<Result<Prepared>>(),
});

/** Lets the GM pick pictures, and prepares them. An empty reply means that they cancelled. */
export const pickPictures = defineChannel({
  name: 'pictures:pick',
  from: ['editor'],
  request: z.undefined(),
  reply: shape<Result<Prepared>[]>(),
});
