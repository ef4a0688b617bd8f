import { app } from 'electron';
import { registerAppProtocol } from './app-protocol';
import { answerRequests, type Handler } from './dispatcher';
import { lockDown } from './security';
import { createWindow } from './windows';

const areas = import.meta.glob<Handler[]>('./handlers/*.ts', { eager: true, import: 'handlers' });

lockDown();
registerAppProtocol();
answerRequests(Object.values(areas).flat());
void app.whenReady().then(() => createWindow('editor', { width: 1280, height: 800 }));
