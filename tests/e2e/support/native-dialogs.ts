import type { ElectronApplication } from '@playwright/test';

export interface ShownDialog {
  kind: 'open' | 'save' | 'message';
  message?: string;
  detail?: string;
  buttons?: string[];
  defaultPath?: string;
}

/** Playwright cannot click a native dialog. Queue its answer first; with none it is cancelled. */
export async function stubDialogs(electron: ElectronApplication) {
  await electron.evaluate(({ dialog }) => {
    const stub = (globalThis.dialogStub = { open: [], save: [], message: [], shown: [] });
    const answerTo = (kind, args) => {
      stub.shown.push({ kind, ...args.at(-1) });
      return stub[kind].shift();
    };
    dialog.showOpenDialog = async (...args) => {
      const filePaths = answerTo('open', args) ?? [];
      return { canceled: filePaths.length === 0, filePaths };
    };
    dialog.showSaveDialog = async (...args) => {
      const filePath = answerTo('save', args) ?? '';
      return { canceled: !filePath, filePath };
    };
    dialog.showMessageBox = async (...args) => {
      const { buttons = [], cancelId = 0 } = args.at(-1);
      const button = answerTo('message', args);
      return { response: button ? buttons.indexOf(button) : cancelId, checkboxChecked: false };
    };
  });

  const queue = (kind, answer) =>
    electron.evaluate((_, [kind, answer]) => void dialogStub[kind].push(answer), [kind, answer]);

  return {
    /** The files, or the folder, that the next Open dialog picks. */
    willOpen: (...paths: string[]) => queue('open', paths),
    willSave: (path: string) => queue('save', path),
    /** The button that is pressed in the next message box. */
    willPress: (button: string) => queue('message', button),
    shown: (): Promise<ShownDialog[]> => electron.evaluate(() => dialogStub.shown),
  };
}
