import type { z } from 'zod';

export type WindowRole = 'editor' | 'player';

/** The two names that Electron sees. Every channel and event travels inside one of them. */
export const REQUEST_WIRE = 'atlas:request';
export const EVENT_WIRE = 'atlas:event';
/** The two requests that hold a path. Only the preload may make them. */
export const DROP_REQUEST = 'document:dropped';
export const READ_DROP_REQUEST = 'files:dropped';

/** Carries a type and no value. What main sends is trusted, so it needs no schema. */
export interface Shape<T> {
  readonly type?: T;
}

export function shape<T = void>(): Shape<T> {
  return {};
}

/** A question from a window to the main process. Expected failures belong in the reply. */
export interface Channel<Request extends z.ZodType = z.ZodType, Reply = unknown> {
  name: `${string}:${string}`;
  from: readonly WindowRole[];
  /** Never holds a path: only the main process may choose one. */
  request: Request;
  reply: Shape<Reply>;
}

export function defineChannel<Request extends z.ZodType, Reply>(
  channel: Channel<Request, Reply>,
): Channel<Request, Reply> {
  return channel;
}

/** News from the main process to a window. */
export interface MainEvent<Payload> {
  name: `${string}:${string}`;
  payload: Shape<Payload>;
}

export function defineEvent<Payload = undefined>(name: `${string}:${string}`): MainEvent<Payload> {
  return { name, payload: shape() };
}

/** All that the preload shows to a page, as `window.atlas`. */
export interface Bridge<DroppedFile> {
  invoke(name: string, request: unknown): Promise<unknown>;
  /** Opens a dropped project. False if it is no file on disk. The page never sees its path. */
  openDropped(file: DroppedFile): Promise<boolean>;
  /** Reads any other dropped file, with the pictures beside it. Undefined if it is no file on disk. */
  readDropped(file: DroppedFile): Promise<unknown>;
  /** Returns the way to stop listening. */
  listen(name: string, listener: (payload: unknown) => void): () => void;
}
