import { seededDice } from '../../shared/dice/dice';
import { buildMap } from './maps';

function row(add, length) {
  const node = add('nodes', { name: 'Node', level: 3 }).id;
  return Array.from({ length }, (_, index) => add('frames', { name: `F${index}`, node }));
}

/** 200 frames with loops, one-way barriers, 30 locks and 20 keys, 8 of them single-use. */
export function keyedMaze(seed) {
  const dice = seededDice(`maze ${seed}`);
  return buildMap((add) => {
    const frames = row(add, 200);
    const near = (index) => frames[Math.max(0, index - dice.die(8))].id;
    const ways = frames
      .slice(1)
      .map(({ id }, index) =>
        add('barriers', { from: near(index + 1), to: id, oneWay: dice.chance(0.04) }),
      );
    for (let loop = 0; loop < 25; loop++) {
      const index = 8 + dice.die(191);
      add('barriers', { from: frames[index].id, to: near(index), oneWay: dice.chance(0.5) });
    }
    const locked = dice.shuffle(ways.slice(5)).slice(0, 30);
    const keys = locked.slice(0, 20).map((way, index) => {
      const frame = near(Math.max(0, ways.indexOf(way) + 1 - dice.die(20)));
      const spending = index < 8 ? { use: 'single-use', copies: dice.die(2) } : {};
      return add('keys', { name: `K${index}`, frame, ...spending }).id;
    });
    locked.forEach((way, index) => {
      const named = index < 20 ? [keys[index]] : dice.shuffle(keys).slice(0, 2);
      Object.assign(way, { state: 'locked', keys: named, anyKey: true });
    });
    frames.at(-1).goal = dice.pick(frames).goal = true;
    for (const frame of [frames[0], frames.at(-1)]) add('vertices', { frame: frame.id });
  });
}

/** A row of doors, each opened by any of the single-use keys at its start, with one key too few. */
export function pigeonholes(keyCount) {
  return buildMap((add) => {
    const frames = row(add, keyCount + 2);
    const keys = frames
      .slice(2)
      .map(() => add('keys', { frame: frames[0].id, use: 'single-use' }).id);
    frames.slice(1).forEach(({ id }, index) =>
      add('barriers', {
        from: frames[index].id,
        to: id,
        oneWay: true,
        state: 'locked',
        keys,
        anyKey: true,
      }),
    );
    frames.at(-1).goal = true;
    add('vertices', { frame: frames[0].id, direction: 'in' });
    add('vertices', { frame: frames.at(-1).id, direction: 'out' });
  });
}

/**
 * A hall with many side vaults, each holding the key to a closet, all by keys that are spent. The
 * goal's own key has no use left for the way back, which only trying shows.
 */
export function hallOfVaults(count) {
  return buildMap((add) => {
    const [hall, goal, ...rooms] = row(add, 2 + 2 * count);
    function door(to, keyIn, copies) {
      const key = add('keys', { frame: keyIn.id, use: 'single-use', copies }).id;
      add('barriers', { from: hall.id, to: to.id, state: 'locked', keys: [key] });
    }
    rooms.forEach((room, index) => door(room, index % 2 ? rooms[index - 1] : hall, 2));
    door(goal, hall, 1);
    goal.goal = true;
    add('vertices', { frame: hall.id });
  });
}
