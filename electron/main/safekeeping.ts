import { app } from 'electron';
import { join } from 'node:path';
import { Backups } from '../host/backups';
import { Recovery } from '../host/recovery';

export const backups = new Backups(join(app.getPath('userData'), 'backups'));
export const recovery = new Recovery(join(app.getPath('userData'), 'recovery'));
