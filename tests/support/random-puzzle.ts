import { seededDice } from '../../shared/dice/dice';
import { qualitySchema } from '../../shared/model/fields';
import { lockSchema } from '../../shared/model/locks';
import { buildMap } from './maps';

const USES = ['reusable', 'reusable', 'reusable', 'single-use', 'single-use', 'kept', 'moved'];
const STATES = ['open', 'closed', 'closed', 'closed', 'locked', 'locked', 'locked', 'wall'];

/** A small map with a little of everything that the proof has to honour. */
export function randomPuzzle(seed, scale = 1) {
  const dice = seededDice(`puzzle ${seed}`);
  const sometimes = (chance, fields) => (dice.chance(chance) ? fields : {});
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  return buildMap((add) => {
    const nodes = many(2, (index) => add('nodes', { name: `Node ${index}`, level: 3 }));
    const frames = many(2 + dice.die(5 * scale), (index) =>
      add('frames', {
        name: `Frame ${index}`,
        node: dice.pick(nodes).id,
        goal: dice.chance(0.25 / scale),
        hidden: dice.chance(0.03),
      }),
    );
    const somewhere = () => dice.pick(frames).id;
    const whereabouts = () => {
      if (dice.chance(0.07)) return {};
      if (dice.chance(0.8)) return { frame: somewhere() };
      const home = dice.chance(0.7) ? { frame: somewhere() } : { node: dice.pick(nodes).id };
      const presence = dice.pick(['inside', 'wandering']);
      return { carrier: add('occupants', { ...home, presence }).id };
    };
    const keys = many(dice.die(3 * scale), (index) =>
      add('keys', {
        name: `Key ${index}`,
        use: dice.pick(USES),
        copies: dice.pick([1, 1, 2, 3]),
        hidden: dice.chance(0.05),
        ...sometimes(0.04, { damaged: {} }),
        ...(dice.chance(0.08) ? { brought: true } : whereabouts()),
      }),
    );
    const item = add('items', { name: 'Lamp', ...whereabouts() });
    const opening = () => ({
      keys: dice
        .shuffle(keys)
        .slice(0, dice.pick([0, 1, 1, 1, 1, 1, 2, 2]))
        .map(({ id }) => id),
      anyKey: dice.chance(0.5),
      soulstealing: dice.chance(0.08),
      soulCost: 1,
    });
    const lock = () => ({ ...opening(), stops: dice.pick(['both', 'arrival', 'departure']) });

    for (const place of [...nodes, ...frames]) {
      if (dice.chance(0.06)) place.lock = lockSchema.parse(lock());
      const unlessKey = dice.pick(keys).id;
      if (dice.chance(0.05))
        place.qualities.push(qualitySchema.parse({ kind: 'ejection', unlessKey }));
    }

    function barrier(from, to) {
      const side = () => ({ state: dice.pick(STATES), hidden: dice.chance(0.08), ...opening() });
      const back = sometimes(0.1, { back: side() });
      add('barriers', { from, to, oneWay: dice.chance(0.25), ...side(), ...back });
    }
    function conduit(from, to) {
      const oneWay = dice.chance(0.4);
      const kind = dice.pick(['plain', 'plain', 'many', 'tests', 'tests', 'judges']);
      const places = [from, to, ...many(kind === 'plain' ? 0 : dice.pick([1, 1, 1, 2]), somewhere)];
      const ends = [...new Set(places)].map((frame, index) => ({
        frame,
        flow: oneWay ? (index === 0 ? 'departure' : 'arrival') : 'both',
        ...sometimes(0.12, { lock: lock() }),
      }));
      const tested = dice.pick([item, ...keys]);
      const test =
        kind === 'judges'
          ? { test: 'is left-handed' }
          : dice.pick([{ test: `carries the ${tested.name}` }, { testsFor: tested.id }]);
      const discriminates = (kind === 'tests' || kind === 'judges') && ends.length > 2;
      const discriminator = discriminates ? { ...test, pass: 1, fail: 2, apparent: 1 } : undefined;
      add('conduits', { ends, discriminator, hidden: dice.chance(0.05) });
    }
    const join = (from, to) => (dice.chance(0.25) ? conduit : barrier)(from.id, to.id);
    frames.slice(1).forEach((to, index) => join(dice.pick(frames.slice(0, index + 1)), to));
    many(dice.die(3 * scale) - 1, () => join(...dice.shuffle(frames)));

    const directions = [
      dice.pick(['both', 'both', 'in']),
      ...many(dice.die(3) - 1, () => dice.pick(['both', 'in', 'out', 'out'])),
    ];
    const vertices = directions.map((direction, index) =>
      add('vertices', {
        name: `Vertice ${index}`,
        frame: index === 0 ? frames[0].id : somewhere(),
        direction,
        ...sometimes(0.1, { lock: lock() }),
        ...sometimes(0.08, { variants: ['plug-in'] }),
      }),
    );
    if (dice.chance(0.15)) {
      const ends = [{ frame: somewhere() }, {}];
      add('conduits', { ends, wayIn: dice.chance(0.5), wayOut: dice.chance(0.7) });
    }
    const [thrower, landing] = dice.shuffle(frames);
    if (dice.chance(0.05)) thrower.ejects = { to: landing.id, when: '' };

    if (dice.chance(0.8)) return;
    const node = add('nodes', { name: 'Vale', level: 2, real: true }).id;
    const green = add('frames', { name: 'Green', node, entry: true }).id;
    const mill = add('frames', { name: 'Mill', node }).id;
    const state = dice.pick(['closed', 'locked']);
    add('barriers', { from: green, to: mill, state, keys: [dice.pick(keys).id] });
    for (const vertice of vertices)
      if (dice.chance(0.7)) vertice.standsIn = dice.pick([green, mill]);
    const stray = dice.pick(keys);
    if (stray.frame) stray.frame = dice.pick([green, mill]);
  });
}
