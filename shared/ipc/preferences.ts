import { z } from 'zod';
import { defineChannel, defineEvent, shape } from './channel';

export const MAX_PREFERENCE_CHARS = 20_000;

export const readPreferences = defineChannel({
  name: 'preferences:read',
  from: ['editor', 'player'],
  request: z.undefined(),
  reply: shape<Record<string, unknown>>(),
});

export const writePreference = defineChannel({
  name: 'preferences:write',
  from: ['editor'],
  request: z.strictObject({
    key: z.string().regex(/^[a-z][\w.-]{0,60}$/i),
    value: z.json().refine((value) => JSON.stringify(value).length <= MAX_PREFERENCE_CHARS),
  }),
  reply: shape(),
});

/** Another window changed a preference. */
export const preferenceChanged = defineEvent<{ key: string; value: unknown }>(
  'preferences:changed',
);
