import { describeElement } from '../../describe/describe';
import { factsAbout } from '../../describe/fact';
import type { Occupant } from '../../model/contents';
import { nameOf, type AtlasMap } from '../../model/map';
import { occupantNumbers } from '../../rules/contents';
import { withoutGmPictures } from '../../views/players-pictures';
import { htmlOf, prose } from './html';
import { factHtml, gmPicturesIn } from './pages';

/** Data stamped newer than the running Foundry is refused, and unstamped data is taken for ancient. */
export const CORE_VERSION = '12.331';

const EQUIPMENT = Object.fromEntries([
  ...['ammo', 'attacks', 'armor'].map((kind) => [kind, { active: false }]),
  ...['cyphers', 'artifacts', 'oddities', 'materials'].map((kind) => [
    kind,
    { active: false, label: '' },
  ]),
]);

/** An NPC actor of the `cyphersystem` game system. */
export function npcOf(
  map: AtlasMap,
  occupant: Occupant,
): { name: string } & Record<string, unknown> {
  const { level, health, damage, armor } = occupantNumbers(map, occupant);
  const { facts } = describeElement(map, occupant);
  const name = nameOf(map, occupant.id).trim() || 'Unnamed creature';
  return {
    name,
    type: 'npc',
    system: {
      version: 3,
      basic: { level },
      pools: { health: { value: health, max: health } },
      combat: { damage, armor },
      description: htmlOf(map.pictures, prose(withoutGmPictures(map, occupant.readAloud))),
      notes: htmlOf(
        map.pictures,
        gmPicturesIn(occupant.readAloud),
        factsAbout(facts, 'detail', 'prose', 'hazard').map(factHtml),
      ),
      settings: { general: { initiativeBonus: 0, hideArchive: false }, equipment: EQUIPMENT },
    },
    prototypeToken: {
      name,
      bar1: { attribute: 'pools.health' },
      bar2: { attribute: 'basic.level' },
    },
    items: [],
    effects: [],
    flags: {},
    _stats: { coreVersion: CORE_VERSION, systemId: 'cyphersystem', systemVersion: '3.0.0' },
  };
}
