import { z } from 'zod';
import type { Result } from '../base/result';
import { pictureIdSchema, pictureSchema } from '../model/pictures';
import { defineChannel, shape } from './channel';
import { titleSchema } from './document';

export interface Recoverable {
  id: string;
  title: string;
  fileName?: string;
  /** In milliseconds since 1970. */
  time: number;
}

export interface Backup {
  id: string;
  time: number;
}

const from = ['editor'] as const;

/** The text of the project that the changes sent from now on are counted from. */
export const setRecoveryBase = defineChannel({
  name: 'recovery:base',
  from,
  request: z.string(),
  reply: shape(),
});

/** With no request, nothing is unsaved. `changes` is the JSON of a `Changes`. */
export const keepUnsaved = defineChannel({
  name: 'recovery:keep',
  from,
  request: z.strictObject({ title: titleSchema, changes: z.string() }).optional(),
  reply: shape<Result<void>>(),
});

/** The base and the changes hold no pictures. Each is sent once, with this. */
export const keepPicture = defineChannel({
  name: 'recovery:picture',
  from,
  request: z.strictObject({ id: pictureIdSchema, picture: pictureSchema }),
  reply: shape<Result<void>>(),
});

/** Unsaved work that no open window holds, newest first. */
export const listRecoverable = defineChannel({
  name: 'recovery:list',
  from,
  request: z.undefined(),
  reply: shape<Recoverable[]>(),
});

export const settleRecoverable = defineChannel({
  name: 'recovery:settle',
  from,
  request: z.strictObject({ id: z.uuid(), action: z.enum(['recover', 'discard']) }),
  reply: shape<'done' | 'cancelled'>(),
});

/** The backups of the window's file, newest first. */
export const listBackups = defineChannel({
  name: 'backups:list',
  from,
  request: z.undefined(),
  reply: shape<Backup[]>(),
});

export const readBackup = defineChannel({
  name: 'backups:read',
  from,
  request: z.string().max(100),
  reply: shape<Result<string>>(),
});
