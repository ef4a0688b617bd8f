import { fail, ok } from '../../base/result';
import type { AtlasMap } from '../../model/map';
import { counted } from '../../text/wording';
import { list, number, readFields, type Values } from '../field';
import type { Deed, SeatRow, Tabletop } from '../ruleset';
import { making, setUpOf } from './fields';
import { writeStats } from './hero';
import type { Runner } from './runners';
import { SPRITE_FIELDS, statsOfSprite } from './sprites';

const MOST = 999;

/** A copy of its build, so that a later change to the set-up neither heals it nor ends it. */
const RUNNING = { ...SPRITE_FIELDS, lost: number('Int lost', 0) };
type Running = Values<typeof RUNNING>;

const SEAT = { sprites: list('Sprites', 'sprite', RUNNING, ({ name }) => ({ summary: name })) };

function build(map: AtlasMap, who: string, runner: Runner | undefined, running: Running[]): Deed {
  return {
    title: 'Build a sprite',
    run(ask) {
      const builds = setUpOf(map).sprites.map((sprite, id) => ({
        id,
        name: sprite.name || 'Unnamed',
        sprite,
      }));
      const chosen = ask.choose('Sprite', builds);
      if (!chosen) return fail('There is no sprite to build. Add one to Set-up, in Design.');
      const made = runner && making(map, { ...runner, name: who }, chosen.sprite);
      if (made && !made.time) return fail(`${made.text}.`);
      const count = ask.number('How many', 1, 1, 20);
      const sprites = [...running];
      for (let serial = 1; sprites.length < running.length + count; serial++) {
        const name = serial > 1 ? `${chosen.name} ${serial}` : chosen.name;
        if (!sprites.some((other) => other.name === name))
          sprites.push({ ...chosen.sprite, name, lost: 0 });
      }
      const [times, each] = count > 1 ? [` ×${count}`, ' each'] : ['', ''];
      const line = `${who} builds ${chosen.name}${times}${made ? `, in ${made.time}${each}` : ''}.`;
      return ok({ data: { sprites }, line });
    },
  };
}

function partFor(
  map: AtlasMap,
  who: string,
  running: Running[],
  sprite: Running,
): SeatRow['parts'][number] {
  const [called, full] = [`${who}’s ${sprite.name}`, statsOfSprite(sprite).int];
  const others = running.filter((other) => other !== sprite);
  const losing = (lost: number, how: string): ReturnType<Deed['run']> =>
    lost >= full
      ? ok({ data: { sprites: others }, line: `${called} ${how}, and vanishes.` })
      : ok({
          data: { sprites: running.map((each) => (each === sprite ? { ...each, lost } : each)) },
          line: `${called} ${how}: Int ${full - lost}.`,
        });
  const damage: Deed = {
    title: `Damage ${sprite.name}`,
    run(ask) {
      const dealt = Math.max(0, ask.number('Damage rolled', 1, 1, MOST) - sprite.armor);
      return losing(sprite.lost + dealt, `takes ${dealt} damage`);
    },
  };
  const repair: Deed = {
    title: `Let ${sprite.name} repair itself`,
    run(ask) {
      const turns = ask.number('Turns', 1, 1, MOST);
      const lost = Math.max(0, sprite.lost - turns * sprite.selfRepair);
      return losing(lost, `repairs itself for ${counted(turns, 'turn')}`);
    },
  };
  const dismiss: Deed = {
    title: `Dismiss ${sprite.name}`,
    run: () => ok({ data: { sprites: others }, line: `${called} is dismissed.` }),
  };
  return {
    text: `${sprite.name} ${full - sprite.lost}/${full}`,
    tip: writeStats(statsOfSprite(sprite, sprite.lost), setUpOf(map)),
    ailing: sprite.lost > 0,
    deeds: [damage, ...(sprite.lost > 0 && sprite.selfRepair > 0 ? [repair] : []), dismiss],
  };
}

/** Each runner has the sprites that they have built. */
export const tabletop: Tabletop = {
  seats: (map) => setUpOf(map).runners.map(({ name }, listed) => ({ name, listed, data: {} })),

  row(map, { name, listed = -1, data }) {
    const { sprites } = readFields(SEAT, data);
    const runner = setUpOf(map).runners[listed];
    return {
      parts: [
        ...sprites.map((sprite) => partFor(map, name, sprites, sprite)),
        { text: 'Build a sprite', deeds: [build(map, name, runner, sprites)] },
      ],
    };
  },
};
