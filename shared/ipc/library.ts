import { z } from 'zod';
import type { Result } from '../base/result';
import { libraryChangeSchema, type Library } from '../catalogue/library';
import { defineChannel, defineEvent, shape } from './channel';

export const readLibrary = defineChannel({
  name: 'library:read',
  from: ['editor'],
  request: z.undefined(),
  reply: shape<Result<Library>>(),
});

export const changeLibrary = defineChannel({
  name: 'library:change',
  from: ['editor'],
  request: libraryChangeSchema,
  reply: shape<Result<Library>>(),
});

/** Another window changed the library. */
export const libraryChanged = defineEvent<Library>('library:changed');
