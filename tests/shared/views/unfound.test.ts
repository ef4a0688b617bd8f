import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seededDice } from '../../../shared/dice/dice';
import { addElement } from '../../../shared/edits/add';
import { deleteElements } from '../../../shared/edits/delete';
import { applyEdit } from '../../../shared/edits/edit';
import { moveFramesInto } from '../../../shared/edits/move';
import { renameElement, updateElements } from '../../../shared/edits/update';
import { arrangeMap } from '../../../shared/layout/arrange';
import { conduitEndSchema } from '../../../shared/model/links';
import { lockSchema } from '../../../shared/model/locks';
import { descendantsOf, occupantsIn } from '../../../shared/model/lookup';
import { markSeen } from '../../../shared/play/actions/things';
import { goThrough } from '../../../shared/play/actions/travel';
import { whatTheyHaveSeen } from '../../../shared/play/as-left';
import { exitsOf } from '../../../shared/play/exits';
import { replay, withEvent } from '../../../shared/play/replay';
import { playersScreen } from '../../../shared/views/players-screen';
import { buildMap } from '../../support/maps';
import { addRandomAdventure } from '../../support/random-map';
import { Table } from '../../support/table';

const PICTURE = { type: 'image/png', width: 1, height: 1, data: 'AAAA' };

/** With branching conduits, and texts that link to frames and creatures anywhere. */
function adventure(seed, dice) {
  const map = buildMap((add, built) => {
    const frames = addRandomAdventure(add, seed, { nodes: 4 });
    const creatures = frames.map(({ id }, at) =>
      add('occupants', { name: `Imp ${at}`, frame: id }),
    );
    built.pictures = { picture_imp: PICTURE };
    for (const frame of frames)
      frame.readAloud = `[[${dice.pick(creatures).name}]] is in [[${dice.pick(frames).name}]].`;
    for (const conduit of Object.values(built.conduits)) {
      const more = dice.pick(frames).id;
      if (conduit.ends.every(({ frame }) => frame && frame !== more) && dice.chance(0.5))
        conduit.ends.push(conduitEndSchema.parse({ frame: more }));
    }
  });
  return arrangeMap(map);
}

/** Also gives the links that someone has been through or stopped at. */
function wander(map, dice) {
  const table = new Table(map);
  const tried = new Set();
  for (let step = dice.die(12); step > 0; step--) {
    const exits = exitsOf(table.map, table.who('Ana').place).filter(
      ({ destinations }) => destinations.length > 0 && destinations.every(({ place }) => place),
    );
    const exit = exits.length > 0 && dice.chance(0.9) && dice.pick(exits);
    const { result } = table.try(
      exit ? goThrough(exit) : markSeen([dice.pick(Object.keys(map.frames))]),
    );
    if (!result.ok) continue;
    table.play = withEvent(table.play, result.value.event);
    if (exit) tried.add(exit.via);
  }
  return { play: table.play, found: table.state.discovered, tried };
}

/** The edits that a party could not notice, by their kind. */
function unnoticeable(map, { found, tried }, dice) {
  const all = (collection) => Object.values(map[collection]);
  const [seen, unseen] = [true, false].map((is) =>
    all('frames').filter((f) => found.has(f.id) === is),
  );
  const holdsNoneSeen = (id) => descendantsOf(map, id).every((inner) => !found.has(inner.id));
  const apart = unseen.filter(({ id }) => holdsNoneSeen(id));
  // A door that they can see goes with the frame behind it.
  const touchesSeen = (id) =>
    all('barriers').some(
      ({ from, to }) => [from, to].includes(id) && (found.has(from) || found.has(to)),
    );
  const outOfSight = apart.filter(({ id }) =>
    [id, ...descendantsOf(map, id).map((inner) => inner.id)].every((each) => !touchesSeen(each)),
  );
  const untried = (collection) => all(collection).filter(({ id }) => !tried.has(id));
  const inUnseen = (thing) => !found.has(thing.frame);
  // A link to what is deleted from the design becomes plain words, which changes the text that it is in.
  const isUnlinked = ({ name }) => seen.every(({ readAloud }) => !readAloud.includes(name));
  const goesUnmissed = (frame) =>
    [frame, ...descendantsOf(map, frame.id)].every(
      (each) => isUnlinked(each) && occupantsIn(map, each.id).every(isUnlinked),
    );
  const word = () => `SECRET ${dice.die(1e6)}`;
  const change = (things, how) => things.map(({ id }) => updateElements([id], 'Change', how));
  const endAt = ({ id }) => conduitEndSchema.parse({ frame: id });
  const freeOf = (conduit) =>
    unseen.filter(({ id }) => conduit.ends.every((end) => end.frame !== id));
  return {
    'add a frame': all('nodes').map(({ id }) => addElement('frames', { name: word(), node: id })),
    'add a hidden door': seen.flatMap((near) =>
      unseen
        .filter(({ node }) => node === near.node)
        .map((far) => addElement('barriers', { from: near.id, to: far.id, hidden: true })),
    ),
    'add a hidden conduit': unseen.map((far) =>
      addElement('conduits', { ends: [endAt(dice.pick(seen)), endAt(far)], hidden: true }),
    ),
    'remove a frame': outOfSight.filter(goesUnmissed).map(({ id }) => deleteElements([id])),
    'rename a frame': unseen.map(({ id }) => renameElement(id, word())),
    'rename a node': all('nodes')
      .filter(({ id }) => holdsNoneSeen(id))
      .map(({ id }) => renameElement(id, word())),
    'reorder the nodes': change(all('nodes'), (node) => void (node.order = dice.die(9))),
    'move a frame': change(apart, (frame) => {
      frame.position = { x: dice.die(900), y: -dice.die(900) };
    }),
    'move a frame to another node': outOfSight
      .filter(({ node }) => !map.nodes[node].rumoured)
      .map(({ id }) => moveFramesInto([id], dice.pick(all('nodes')).id)),
    'rewrite a frame': change(unseen, (frame) => {
      frame.readAloud = `${word()} ![](picture_imp "for players")`;
    }),
    'add an end': change(
      all('conduits').filter((conduit) => freeOf(conduit).length > 0),
      (conduit) => void conduit.ends.push(endAt(dice.pick(freeOf(conduit)))),
    ),
    'remove an end': change(
      all('conduits').filter(({ ends }) => ends.length > 2 && ends.some(inUnseen)),
      ({ ends }) => void ends.splice(ends.findIndex(inUnseen), 1),
    ),
    'lock or unlock a barrier': change(
      untried('barriers').filter(({ state }) => state === 'closed' || state === 'locked'),
      (barrier) => void (barrier.state = barrier.state === 'locked' ? 'closed' : 'locked'),
    ),
    'lock a conduit': change(all('conduits'), ({ ends }) => {
      dice.pick(ends).lock = lockSchema.parse({ level: 5 });
    }),
    'turn a barrier': change(untried('barriers'), (barrier) => {
      Object.assign(barrier, { from: barrier.to, to: barrier.from, oneWay: dice.chance(0.5) });
    }),
    'direct a conduit': change(untried('conduits'), ({ ends }) => {
      dice.pick(ends).flow = dice.pick(['arrival', 'departure']);
    }),
    'add a creature': unseen.map(({ id }) =>
      addElement('occupants', { name: word(), frame: id, notes: '![](picture_imp "for players")' }),
    ),
    'remove a creature': all('occupants')
      .filter(inUnseen)
      .filter(isUnlinked)
      .map(({ id }) => deleteElements([id])),
    'rename a creature': all('occupants')
      .filter(inUnseen)
      .map(({ id }) => renameElement(id, word())),
    'move a creature': change(all('occupants').filter(inUnseen), (creature) => {
      creature.frame = dice.pick(unseen).id;
    }),
  };
}

function sent(map, play) {
  const view = whatTheyHaveSeen(replay(map, play));
  return JSON.stringify(playersScreen({ moment: { view, clock: '' } }), null, 1);
}

it('sends the players the same, whatever is done to what they have not found', () => {
  const made = new Map();
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const dice = seededDice(`unfound ${seed}`);
      let map = adventure(seed, dice);
      const game = wander(map, dice);
      const before = sent(map, game.play);
      for (const kind of dice.shuffle(Object.keys(unnoticeable(map, game, dice)))) {
        const edits = unnoticeable(map, game, dice)[kind];
        const next = edits.length > 0 ? applyEdit(map, dice.pick(edits)).map : map;
        made.set(kind, (made.get(kind) ?? 0) + Number(next !== map));
        map = next;
        expect(sent(map, game.play), kind).toBe(before);
      }
      const [here] = game.found;
      expect(sent(applyEdit(map, renameElement(here, 'Known')).map, game.play)).not.toBe(before);
    }),
    { numRuns: 60, seed: 19, endOnFailure: true },
  );
  expect([...made].filter(([, times]) => times < 10)).toEqual([]);
}, 120_000);
