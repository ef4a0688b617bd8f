import { z } from 'zod';
import type { Result } from '../base/result';
import { hasProjectExtension } from '../document/project-name';
import { defineChannel, defineEvent, DROP_REQUEST, shape } from './channel';
import type { TextFile } from './files';

/** Something for a window to open. Nothing changes until the window has read and adopted it. */
export interface Offer extends TextFile {
  id: string;
  /** Whether it is work that no file holds. */
  unsaved?: boolean;
  /** Whether it takes the place of the window's map. Otherwise it needs a vacant window. */
  replaces?: boolean;
}

export interface RecentFile {
  id: string;
  title: string;
  name: string;
  folder: string;
}

export type DiskState = 'same' | 'changed' | 'missing';

const from = ['editor'] as const;
const nothing = z.undefined();
export const titleSchema = z.string().transform((title) => title.slice(0, 200));

export const offered = defineEvent<Result<Offer>>('document:offered');
export const diskChanged = defineEvent<DiskState>('document:disk-changed');
export const closeRequested = defineEvent('document:close-requested');
export const recentFilesChanged = defineEvent<RecentFile[]>('document:recent-changed');

/** The page is listening, and has no map open. */
export const pageStarted = defineChannel({
  name: 'document:started',
  from,
  request: nothing,
  reply: shape<{ recent: RecentFile[]; offerRecovery: boolean }>(),
});

export const chooseToOpen = defineChannel({
  name: 'document:choose',
  from,
  request: nothing,
  reply: shape(),
});

export const openRecentFile = defineChannel({
  name: 'document:open-recent',
  from,
  request: z.string().max(100),
  reply: shape(),
});

export const openDroppedFile = defineChannel({
  name: DROP_REQUEST,
  from,
  request: z.string().refine(hasProjectExtension),
  reply: shape(),
});

/** Asks for the window's file again. The request is its own version, for the backups. */
export const reloadFile = defineChannel({
  name: 'document:reload',
  from,
  request: z.string(),
  reply: shape(),
});

/** What the window did with an offer. `copy` opened it, but must never save over it. */
export const answerOffer = defineChannel({
  name: 'document:answer',
  from,
  request: z.strictObject({
    id: z.uuid(),
    answer: z.enum(['adopt', 'copy', 'new-window', 'refuse']),
    title: titleSchema.default(''),
  }),
  reply: shape<{ fileName?: string; lastBackup?: string }>(),
});

/** With a project's text, the new window opens that, with no file. */
export const openWindow = defineChannel({
  name: 'document:open-window',
  from,
  request: z.strictObject({ text: z.string(), unsaved: z.boolean() }).optional(),
  reply: shape(),
});

export const showStatus = defineChannel({
  name: 'document:status',
  from,
  request: z.strictObject({ holdsWork: z.boolean(), dirty: z.boolean() }),
  reply: shape(),
});

export interface Saved {
  fileName: string;
  /** What else the save did on the disk, for the GM to know. */
  note?: string;
}

export const saveDocument = defineChannel({
  name: 'document:save',
  from,
  request: z.strictObject({
    text: z.string().min(1),
    title: titleSchema,
    /** What to suggest if a name must be asked for. */
    name: titleSchema,
    saveAs: z.boolean(),
  }),
  reply: shape<Result<Saved | 'cancelled'>>(),
});

export const askToDiscard = defineChannel({
  name: 'document:ask-to-discard',
  from,
  request: z.string().max(200),
  reply: shape<boolean>(),
});

export const askToSave = defineChannel({
  name: 'document:ask-to-save',
  from,
  request: titleSchema,
  reply: shape<'save' | 'discard' | 'cancel'>(),
});

/** The answer to `closeRequested`: whether the window may go. */
export const answerClose = defineChannel({
  name: 'document:answer-close',
  from,
  request: z.boolean(),
  reply: shape(),
});

export const leave = defineChannel({
  name: 'document:leave',
  from,
  request: z.enum(['window', 'app']),
  reply: shape(),
});
