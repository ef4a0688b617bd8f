import { z } from 'zod';
import { defineChannel, shape } from './channel';

export interface Credit {
  name: string;
  version: string;
  /** The licence's SPDX name. */
  identifier?: string;
  text?: string;
}

export interface About {
  version: string;
  electron: string;
  dataFolder: string;
  credits: Credit[];
}

export const readAbout = defineChannel({
  name: 'about:read',
  from: ['editor'],
  request: z.undefined(),
  reply: shape<About>(),
});
