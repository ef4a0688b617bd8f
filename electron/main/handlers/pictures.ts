import { basename } from 'node:path';
import { fromFile } from '../../../shared/document/picture-file';
import { pickPictures, preparePicture } from '../../../shared/ipc/pictures';
import { readPicture } from '../../host/read-picture';
import { chooseFiles } from '../dialogs';
import { handle } from '../dispatcher';
import { makePictureAside } from '../picture-process';

const FILTERS = [
  { name: 'Pictures', extensions: ['png', 'jpg', 'jpeg', 'webp'] },
  { name: 'All files', extensions: ['*'] },
];

export const handlers = [
  handle(preparePicture, async ({ name, bytes }) => fromFile(name, await makePictureAside(bytes))),

  handle(pickPictures, async (_, window) => {
    const choice = { title: 'Add pictures', filters: FILTERS, multiple: true };
    const prepared = [];
    for (const path of await chooseFiles(window, choice))
      prepared.push(fromFile(basename(path), await readPicture(path, makePictureAside)));
    return prepared;
  }),
];
