import { contextBridge, ipcRenderer, webUtils, type IpcRendererEvent } from 'electron';
import {
  DROP_REQUEST,
  EVENT_WIRE,
  READ_DROP_REQUEST,
  REQUEST_WIRE,
  type Bridge,
} from '../../shared/ipc/channel';

const listeners = new Set<{ name: string; listener: (payload: unknown) => void }>();

ipcRenderer.on(EVENT_WIRE, (_event: IpcRendererEvent, name: string, payload: unknown) => {
  for (const entry of [...listeners]) if (entry.name === name) entry.listener(payload);
});

const bridge: Bridge<File> = {
  async invoke(name, request) {
    if (name === DROP_REQUEST || name === READ_DROP_REQUEST)
      throw new Error('A page may not name a path.');
    return ipcRenderer.invoke(REQUEST_WIRE, name, request);
  },
  async openDropped(file) {
    // Empty for a File that a script made, so only what the GM handed over gets through.
    const path = webUtils.getPathForFile(file);
    if (path) await ipcRenderer.invoke(REQUEST_WIRE, DROP_REQUEST, path);
    return path !== '';
  },
  async readDropped(file) {
    const path = webUtils.getPathForFile(file);
    return path ? ipcRenderer.invoke(REQUEST_WIRE, READ_DROP_REQUEST, path) : undefined;
  },
  listen(name, listener) {
    const entry = { name, listener };
    listeners.add(entry);
    return () => void listeners.delete(entry);
  },
};

contextBridge.exposeInMainWorld('atlas', bridge);
