import { z } from 'zod';
import { MAX_FILE_BYTES } from '../base/limits';
import type { Result } from '../base/result';
import type { PlayersScreen } from '../views/players-screen';
import type { ViewUpdate } from '../views/view-update';
import { defineChannel, defineEvent, shape } from './channel';

/** A map has no audience, so it cannot be sent by mistake. */
const screenSchema = z.custom<PlayersScreen>(
  (value) => z.object({ audience: z.literal('players') }).safeParse(value).success,
);

/** Opens this editor's player window, or brings it up to date. */
export const showToPlayers = defineChannel({
  name: 'play:show',
  from: ['editor'],
  request: z.strictObject({
    update: z.strictObject({ view: screenSchema, kept: z.array(z.string()) }),
    open: z.boolean(),
  }),
  reply: shape(),
});

export const closePlayerWindow = defineChannel({
  name: 'play:close',
  from: ['editor'],
  request: z.undefined(),
  reply: shape(),
});

export const playerWindowClosed = defineEvent('play:closed');

/** These two are all that the player window learns of the adventure. */
export const readPlayerView = defineChannel({
  name: 'play:view',
  from: ['player'],
  request: z.undefined(),
  reply: shape<PlayersScreen | undefined>(),
});
export const playerViewChanged = defineEvent<ViewUpdate<PlayersScreen>>('play:view-changed');

/** From either window, it is the player window that fills its screen. With no value, it toggles. */
export const setFullScreen = defineChannel({
  name: 'play:full-screen',
  from: ['editor', 'player'],
  request: z.boolean().optional(),
  reply: shape(),
});

export const saveRecap = defineChannel({
  name: 'play:save-recap',
  from: ['editor'],
  request: z.strictObject({ name: z.string(), text: z.string().max(MAX_FILE_BYTES) }),
  reply: shape<Result<'saved' | 'cancelled'>>(),
});
