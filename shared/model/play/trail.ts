import { z } from 'zod';
import { COLLECTIONS, idSchema } from '../ids';

/** What a move went through. Where it is absent, as in format 1, the map is asked what it could have been. */
export const wayTaken = z.union([idSchema(...COLLECTIONS), z.literal('appearing')]);
export type WayTaken = z.output<typeof wayTaken>;
