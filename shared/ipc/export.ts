import { z } from 'zod';
import type { Result } from '../base/result';
import { exportSettingsSchema } from '../export/settings';
import type { Preview } from '../print/preview';
import { defineChannel, defineEvent, shape } from './channel';

const sentOrderSchema = z.strictObject({
  /** A map or a player view as JSON, so that the main process passes it on without reading it. */
  source: z.string(),
  settings: exportSettingsSchema,
  only: z.array(z.string()).optional(),
  date: z.string().max(100).optional(),
  name: z.string().optional(),
});
export type SentOrder = z.output<typeof sentOrderSchema>;

/** Lays out an export, giving up any that this window began before. Null if it is itself given up. */
export const previewExport = defineChannel({
  name: 'export:preview',
  from: ['editor'],
  request: sentOrderSchema,
  reply: shape<Result<Preview> | null>(),
});

/** Asks where, then writes. Null if the GM cancels. */
export const saveExport = defineChannel({
  name: 'export:save',
  from: ['editor'],
  request: z.strictObject({ order: sentOrderSchema, name: z.string() }),
  reply: shape<Result<{ name: string; notes: string[] }> | null>(),
});

/** Gives up whatever is being laid out or made. */
export const stopExport = defineChannel({
  name: 'export:stop',
  from: ['editor'],
  request: z.undefined(),
  reply: shape(),
});

/** Opens the system's print dialog on the window's print styles. Null if the GM cancels. */
export const printWindow = defineChannel({
  name: 'export:print',
  from: ['editor'],
  request: z.strictObject({ paper: exportSettingsSchema.shape.paper, landscape: z.boolean() }),
  reply: shape<Result<void> | null>(),
});

/** From 0 to 1. */
export const exportProgress = defineEvent<number>('export:progress');
