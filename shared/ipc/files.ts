import { z } from 'zod';
import type { Result } from '../base/result';
import type { NoteFile } from '../import/importer';
import type { FoundPictures } from '../model/pictures';
import { defineChannel, READ_DROP_REQUEST, shape } from './channel';

export interface TextFile {
  /** Without its folder. */
  name: string;
  text: string;
  /** Those that it shows, if it was read from a folder. */
  pictures?: FoundPictures | undefined;
  /** A folder has these, and no text of its own. */
  notes?: readonly NoteFile[] | undefined;
}

const filterSchema = z.strictObject({
  name: z.string().max(100),
  extensions: z.array(z.string().regex(/^(\*|[a-z0-9]{1,20})$/)).max(30),
});

/** Lets the GM pick files and reads them. An empty reply means that they cancelled. */
export const pickTextFiles = defineChannel({
  name: 'files:pick',
  from: ['editor'],
  request: z.strictObject({
    title: z.string().max(100),
    filters: z.array(filterSchema).max(20),
    multiple: z.boolean().default(false),
  }),
  reply: shape<Result<TextFile>[]>(),
});

/** Lets the GM pick a folder, and reads its notes. No reply means that they cancelled. */
export const pickNotesFolder = defineChannel({
  name: 'files:pick-notes',
  from: ['editor'],
  request: z.undefined(),
  reply: shape<Result<TextFile> | undefined>(),
});

export const readDroppedFile = defineChannel({
  name: READ_DROP_REQUEST,
  from: ['editor'],
  request: z.string(),
  reply: shape<Result<TextFile>>(),
});

/** Offers a link to the system's browser, after asking. Only https links are offered. */
export const openLink = defineChannel({
  name: 'files:open-link',
  from: ['editor'],
  request: z.string().max(2000),
  reply: shape<Result<'opened' | 'cancelled'>>(),
});
