import type { z } from 'zod';
import type { Result } from '../../shared/base/result';
import type { Bridge, Channel, MainEvent } from '../../shared/ipc/channel';
import type { TextFile } from '../../shared/ipc/files';

declare global {
  /** Put there by the preload. */
  const atlas: Bridge<File>;
}

export function invoke<Request extends z.ZodType, Reply>(
  channel: Channel<Request, Reply>,
  ...[request]: undefined extends z.input<Request> ? [z.input<Request>?] : [z.input<Request>]
): Promise<Reply> {
  // The handler in main is typed by the same channel.
  return atlas.invoke(channel.name, request) as Promise<Reply>;
}

/** Returns the way to stop listening. */
export function listen<Payload>(
  event: MainEvent<Payload>,
  listener: (payload: Payload) => void,
): () => void {
  // The sender in main is typed by the same event.
  return atlas.listen(event.name, (payload) => listener(payload as Payload));
}

export function openDropped(file: File): Promise<boolean> {
  return atlas.openDropped(file);
}

export function readDropped(file: File): Promise<Result<TextFile> | undefined> {
  // It is the reply of `readDroppedFile`.
  return atlas.readDropped(file) as Promise<Result<TextFile> | undefined>;
}
