import { expect, it } from 'vitest';
import { findRoute, nearestWayOut } from '../../../shared/analysis/routes';
import { nameOf } from '../../../shared/model/map';
import { keyLinks } from '../../../shared/rules/key-links';
import { named } from '../../support/maps';
import { keep } from '../checks/support';

const map =
  keep(`- key: Brass | - barrier: Shed (locked, level 5) | - barrier: Hall (locked, key: Brass)
  ### Shed | - barrier: Bin | ### Bin
  ### Hall | - key: Iron | - barrier: Kiln | - barrier: Porch (locked, key: Iron)
  ### Kiln | - quality: 9 damage a round | - barrier: Porch
  ### Porch | - conduit: Far (one-way, hurting)
  ## Far (level 4) | ### Dock | - vertice: Lens (out only) | - barrier: Cell (locked, soulstealing)
  ### Cell (goal)`);
const id = (name) => named(map, name).id;
const names = (ids) => ids.map((one) => nameOf(map, one)).join(' ');

it('routes round a lock without its key, and pays soulstealing with no bypass', () => {
  const route = (keys) => findRoute(map, id('Hall'), id('Cell'), { keys });
  expect(names(route(new Set([id('Iron')])).frames)).toBe('Hall Porch Dock Cell');
  expect(route(new Set())).toMatchObject({ actions: 7, bypassSeconds: 0 });
  expect(findRoute(map, id('Dock'), id('Gate'))).toBeUndefined();
});

it('finds the nearest way out for the keys held', () => {
  const exit = (keys) => nearestWayOut(map, id('Hall'), { keys }).passages.at(-1).via;
  expect([exit('all'), exit(new Set())]).toEqual([id('Arch'), id('Lens')]);
});

it('links a key to its lock, and the lock to the key and its frame', () => {
  const [lock] = keyLinks(map, id('Iron'));
  expect([names([lock]), names(keyLinks(map, lock))]).toEqual(['Hall – Porch', 'Iron Hall']);
});
