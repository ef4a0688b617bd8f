import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import { EVENT_WIRE, REQUEST_WIRE, type Bridge } from '../../shared/ipc/channel';

const listeners = new Set<{ name: string; listener: (payload: unknown) => void }>();

ipcRenderer.on(EVENT_WIRE, (_event: IpcRendererEvent, name: string, payload: unknown) => {
  for (const entry of [...listeners]) if (entry.name === name) entry.listener(payload);
});

const bridge: Bridge = {
  invoke: (name, request) => ipcRenderer.invoke(REQUEST_WIRE, name, request),
  listen(name, listener) {
    const entry = { name, listener };
    listeners.add(entry);
    return () => void listeners.delete(entry);
  },
};

contextBridge.exposeInMainWorld('atlas', bridge);
