import { z } from 'zod';

/** What happened at the table. It sits beside the map and never alters it. */
export const playSchema = z.strictObject({});
export type Play = z.output<typeof playSchema>;
