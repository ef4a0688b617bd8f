import { BrowserWindow, ipcMain } from 'electron';
import type { z } from 'zod';
import { REQUEST_WIRE, type Channel } from '../../shared/ipc/channel';
import { isOwnUrl } from './app-protocol';
import { roleOf } from './windows';

export interface Handler {
  channel: Channel;
  answer(request: unknown, window: BrowserWindow): unknown;
}

/** Each file in `handlers/` exports a list of these as `handlers`. */
export function handle<Request extends z.ZodType, Reply>(
  channel: Channel<Request, Reply>,
  answer: (request: z.output<Request>, window: BrowserWindow) => NoInfer<Reply | Promise<Reply>>,
): Handler {
  return { channel, answer: (request, window) => answer(channel.request.parse(request), window) };
}

/** The one door from pages into the main process: it checks the sender and parses the request. */
export function answerRequests(handlers: Handler[]): void {
  const byName = new Map<unknown, Handler>(handlers.map((entry) => [entry.channel.name, entry]));
  if (byName.size < handlers.length) throw new Error('Two handlers share a channel.');

  ipcMain.handle(REQUEST_WIRE, ({ sender, senderFrame }, name: unknown, request: unknown) => {
    const handler = byName.get(name);
    const window = BrowserWindow.fromWebContents(sender);
    const role = window && roleOf(window);
    const fromOwnPage = senderFrame === sender.mainFrame && isOwnUrl(senderFrame.url);
    if (!handler || !role || !fromOwnPage || !handler.channel.from.includes(role)) {
      throw new Error('This window may not make that request.');
    }
    return handler.answer(request, window);
  });
}
