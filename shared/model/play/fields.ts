import { z } from 'zod';
import { idSchema } from '../ids';

/** Characters and effects are numbered in one series. */
export const serial = z.int().min(1).max(1_000_000_000);
export const frame = idSchema('frames');
export const place = idSchema('frames', 'nodes');
export const lockOwner = idSchema('nodes', 'frames', 'barriers', 'conduits', 'vertices');
/** In seconds on the clock. */
export const moment = z.int().min(0).max(1e15);
export const points = z.int().min(-1_000_000_000).max(1_000_000_000);

/** Where a lock is met: a barrier, a vertice, a frame in a crowd, or a conduit `at` one end. */
export const siteSchema = z.strictObject({ on: lockOwner, at: place.optional() });
export type Site = z.output<typeof siteSchema>;
