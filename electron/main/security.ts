import { app, type Session } from 'electron';
import { isOwnUrl } from './app-protocol';

/** Copying a picture, and showing the player window on a whole screen. */
const PERMITTED = new Set(['clipboard-sanitized-write', 'fullscreen']);

function restrict(session: Session): void {
  // The spell checker would download dictionaries.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
  session.setPermissionCheckHandler((_contents, permission) => PERMITTED.has(permission));
  session.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(PERMITTED.has(permission)),
  );
  session.on('will-download', (event) => event.preventDefault());
  session.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !isOwnUrl(url) && !/^(data|blob|devtools):/.test(url) }),
  );
}

/** Denies by default, for every session and page there will ever be. Call it before `ready`. */
export function lockDown(): void {
  // Or Chromium may search the local network for a proxy.
  app.commandLine.appendSwitch('no-proxy-server');
  app.on('session-created', restrict);
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-frame-navigate', (event) => {
      const reloadInDevelopment = event.url.startsWith('http:') && isOwnUrl(event.url);
      if (!reloadInDevelopment) event.preventDefault();
    });
  });
}
