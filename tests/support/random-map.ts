import { seededDice } from '../../shared/dice/dice';
import { COLOURS, LABEL_SIDES, SHAPES, SHORES } from '../../shared/model/drawing';
import { BARRIER_STATES } from '../../shared/model/links';
import { buildMap } from './maps';

/** One node whose frames form a random tree, with a share of extra links. It has no positions. */
export function randomTree(seed, frames, extraLinks = 0.2) {
  const dice = seededDice(`tree ${seed}`);
  return buildMap((add) => {
    const node = add('nodes', { name: 'Tree', level: 3 }).id;
    const ids = Array.from(
      { length: frames },
      (_, index) => add('frames', { name: `F${index}`, node }).id,
    );
    const pairs = new Set(
      ids.slice(1).map((_, index) => `${dice.die(index + 1) - 1} ${index + 1}`),
    );
    const wanted = pairs.size + Math.round(frames * extraLinks);
    while (pairs.size < wanted) {
      const [a, b] = [dice.die(frames) - 1, dice.die(frames) - 1];
      if (a < b) pairs.add(`${a} ${b}`);
    }
    for (const pair of pairs) {
      const [from, to] = pair.split(' ').map((index) => ids[index]);
      add('barriers', { from, to });
    }
  });
}

/** Adds a small adventure with most kinds of thing to a map being built. It has no positions. */
export function addRandomAdventure(add, seed, { nodes = 3, secrets = true } = {}) {
  const dice = seededDice(`adventure ${seed}`);
  const secretly = (chance) => dice.chance(chance) && secrets;
  const frames = [];
  for (let index = 0; index < nodes; index++) {
    const node = add('nodes', { name: `Node ${index + 1}`, level: dice.die(10) }).id;
    const inNode = [];
    for (let count = dice.die(6); count > 0; count--) {
      const from = inNode.length > 0 && dice.pick(inNode);
      const frame = add('frames', {
        node,
        name: `Frame ${frames.length + inNode.length + 1}`,
        readAloud: 'A hum.',
        parent: from && dice.chance(0.15) ? from.id : undefined,
        hidden: from && secretly(0.1),
        level: dice.chance(0.2) ? dice.die(10) : undefined,
      });
      if (from) {
        const state = dice.chance(0.6)
          ? 'closed'
          : dice.pick(secrets ? BARRIER_STATES : ['open', 'locked']);
        const keys =
          state === 'locked'
            ? [add('keys', { name: `Key to ${frame.name}`, frame: dice.pick(inNode).id }).id]
            : [];
        add('barriers', {
          from: from.id,
          to: frame.id,
          state,
          keys,
          hidden: secretly(0.1),
          oneWay: dice.chance(0.1),
        });
      }
      if (dice.chance(0.3)) add('occupants', { name: 'Wasp', frame: frame.id, level: dice.die(6) });
      inNode.push(frame);
    }
    const ends = [
      { frame: inNode[0].id },
      frames.length > 0 ? { frame: dice.pick(frames).id } : {},
    ];
    add('conduits', { ends, hidden: secretly(0.1) });
    frames.push(...inNode);
  }
  add('vertices', { name: 'Gate', frame: frames[0].id });
  return frames;
}

export function randomMap(seed, options = undefined) {
  return buildMap((add) => addRandomAdventure(add, seed, options), { title: `Map ${seed}` });
}

const PICTURE = { type: 'image/png', width: 1, height: 1, data: 'AAAA' };

const EMBLEMS = ['sigil', 'stone-tower', 'anvil', 'key'];

/** Sets each of the choices, or leaves it as it is, by the dice. */
function choose(dice, elements, choices) {
  for (const element of elements) {
    for (const [field, values] of Object.entries(choices))
      if (dice.chance(0.6)) element[field] = dice.pick(values);
  }
}

/** The drawing choices that players see of a place that they can see. */
function drawForPlayers(dice, nodes, frames) {
  choose(dice, nodes, { shore: SHORES, colour: COLOURS });
  choose(dice, frames, { emblem: EMBLEMS, size: [0.6, 1.37, 2], shape: SHAPES, colour: COLOURS });
}

/** Those that they never see. */
function drawForGm(dice, map) {
  const bend = () => ({ along: dice.die(9) / 10, aside: (dice.die(9) - 5) / 10 });
  choose(dice, Object.values(map.nodes), { labelSide: LABEL_SIDES, collapsed: [true] });
  choose(dice, Object.values(map.frames), { labelSide: LABEL_SIDES });
  for (const link of Object.values({ ...map.barriers, ...map.conduits }))
    choose(dice, [link], { bends: [[bend()], [bend(), bend()]] });
}

/**
 * Two maps with no positions that differ only in what players must not learn. Every secret text of
 * the second holds the word SECRET.
 */
export function mapsDifferingInSecrets(seed) {
  const build = (withSecrets) =>
    buildMap(
      (add, map) => {
        const dice = seededDice(`secrets ${seed}`);
        // First, so that every later id and number differs too.
        const vault = withSecrets && add('nodes', { name: 'SECRET node', level: 9 });
        const frames = addRandomAdventure(add, seed, { secrets: false });
        const nodes = [...new Set(frames.map(({ node }) => map.nodes[node]))];
        drawForPlayers(seededDice(`drawing ${seed}`), nodes, frames);
        const told = frames.at(-1);
        // The same words for players, whatever the GM's links lead to.
        told.readAloud = `To [[${frames[0].name}]], [[SECRET passage|a crack]] and [[SECRET chapter|home]].`;
        map.pictures = { picture_seen: PICTURE };
        frames[0].notes = '![A view](picture_seen "for players")';
        if (!vault) return drawForGm(seededDice(`plain drawing ${seed}`), map);
        map.notes = map.rumour = map.intrusions = 'SECRET';
        map.tier = dice.die(6);
        map.pictures.picture_secret = { ...PICTURE, data: 'SECRET' };
        told.readAloud = told.readAloud.replace('[[', `[[${map.nodes[frames[0].node].name} / `);
        told.readAloud += '\n\n![SECRET](picture_secret)';
        add('chapters', { name: 'SECRET chapter', text: 'SECRET', intrusions: 'SECRET' });
        for (const node of Object.values(map.nodes))
          Object.assign(node, {
            level: dice.die(10),
            notes: 'SECRET',
            theme: 'SECRET',
            voice: 'SECRET',
            intrusions: 'SECRET',
            hearsay: 'SECRET',
            oddities: 'SECRET',
          });
        for (const barrier of Object.values(map.barriers)) {
          Object.assign(barrier, {
            level: dice.die(10),
            notes: 'SECRET',
            soulstealing: barrier.state === 'locked',
          });
        }
        for (const frame of frames) {
          Object.assign(frame, {
            level: dice.die(10),
            notes: `${frame.notes}\n\nSECRET [[SECRET cell]] ![SECRET](picture_secret)`,
            rumour: 'SECRET',
            intrusions: 'SECRET',
            passages: [{ cue: 'SECRET', text: 'SECRET' }],
            goal: dice.chance(0.2),
            number: frame.number * 2,
          });
          map.nodes[frame.node].lastFrameNumber = 100;
          add('occupants', { name: 'SECRET creature', frame: frame.id, intrusions: 'SECRET' });
          add('items', { name: 'SECRET item', frame: frame.id });
          add('keys', { name: 'SECRET key', frame: frame.id });
        }
        const [here, there] = [dice.pick(frames), dice.pick(frames)];
        const behind = add('frames', { name: 'SECRET passage', node: here.node });
        const beyond = add('frames', {
          name: 'SECRET beyond',
          node: here.node,
          parent: here.parent,
        });
        const cell = add('frames', {
          name: 'SECRET cell',
          node: there.node,
          parent: there.id,
          hidden: true,
        });
        const hoard = add('frames', {
          name: 'SECRET hoard',
          node: vault.id,
          readAloud: 'SECRET ![SECRET](picture_secret "for players")',
        });
        add('frames', { name: frames[0].name, node: vault.id, hidden: true });
        add('barriers', { from: here.id, to: behind.id, hidden: true });
        add('barriers', { from: behind.id, to: beyond.id, hazard: { text: 'SECRET' } });
        add('barriers', { from: there.id, to: cell.id });
        add('conduits', { ends: [{ frame: there.id }, { frame: hoard.id }], hidden: true });
        add('vertices', { name: 'SECRET vertice', frame: here.id, hidden: true });
        add('captions', { text: 'SECRET caption', node: here.node });
        const conduit = dice.pick(Object.values(map.conduits).filter(({ hidden }) => !hidden));
        conduit.ends.push({ ...conduit.ends[0], frame: hoard.id });
        conduit.discriminator = { test: 'SECRET', pass: 1, fail: 2, apparent: 1 };
        drawForPlayers(dice, [vault], [behind, beyond, cell, hoard]);
        drawForGm(dice, map);
      },
      { title: `Map ${seed}` },
    );
  return [build(false), build(true)];
}
