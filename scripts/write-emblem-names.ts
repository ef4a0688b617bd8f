// npm run emblems: lists the icon set's names, which the core needs without its megabytes of paths.
import { writeFileSync } from 'node:fs';
import { readIconSet } from '../electron/host/emblem-paths';

const { icons, aliases } = readIconSet();
const list = {
  names: Object.keys(icons).sort(),
  aliases: Object.fromEntries(Object.entries(aliases).map(([old, { parent }]) => [old, parent])),
};
writeFileSync('assets/emblems/names.json', `${JSON.stringify(list, null, 2)}\n`);
