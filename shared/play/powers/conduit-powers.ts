import { fail, type Failure } from '../../base/result';
import { addElement } from '../../edits/add';
import { endAt } from '../../edits/connect';
import type { PlaceId } from '../../model/ids';
import { datasphereNodes, framesOf, occupantsIn } from '../../model/lookup';
import { SECONDS } from '../../rules/durations';
import { doorstepOf, randomArrival } from '../actions/conduit-trips';
import { arrive } from '../actions/steps';
import { frameAt } from '../state';
import { announce, definePower, outranked, type Use } from './power';

const NOWHERE = fail('The map has nowhere else for it to lead.');

function pickFrame({ turn, frame }: Use, label: string): PlaceId | undefined {
  const frames = [...datasphereNodes(turn.map).map(({ id }) => id), undefined].flatMap((node) =>
    framesOf(turn.map, node),
  );
  const ids = frames.filter(({ rumoured }) => !rumoured).map(({ id }) => id);
  return turn.pick(
    label,
    ids,
    ids.find((id) => id !== frame),
  );
}

function pickNode({ turn }: Use): PlaceId | undefined {
  const nodes = datasphereNodes(turn.map).map(({ id }) => ({ id, name: turn.name(id) }));
  const chosen = turn.choose('To', [{ id: 'random', name: 'A random node' }, ...nodes]);
  const node = nodes.find(({ id }) => id === chosen?.id);
  return node ? doorstepOf(turn.map, node.id) : randomArrival(turn, 'Which node');
}

/** Being temporary, it makes no entry frames, and so unlocks nothing in a locked node. */
function lay(
  use: Use,
  to: PlaceId | undefined,
  oneWay: boolean,
  lasts?: number,
): Failure | undefined {
  const { turn, frame, name } = use;
  if (!to) return NOWHERE;

  const ends = [
    { frame, flow: oneWay ? 'departure' : 'both' },
    { ...endAt(to), flow: oneWay ? 'arrival' : 'both' },
  ] as const;
  const effect = announce(use, `a conduit from ${turn.name(frame)} to ${turn.name(to)}`, lasts);
  const built = turn.build(
    addElement('conduits', { name, temporary: true, ends: [...ends] }),
    effect,
  );
  return built.ok ? undefined : built;
}

/** A one-way conduit that lasts a round, and that its users usually take at once. */
function leap(use: Use, to: PlaceId | undefined): Failure | undefined {
  const { turn } = use;
  const refusal = lay(use, to, true, SECONDS.action);
  const users = turn.group.filter(({ place }) => place === use.frame);
  if (refusal || !to || users.length === 0 || !turn.flag('They go through now', true))
    return refusal;
  arrive(turn, users, to);
  return undefined;
}

export const conduitCord = definePower('artifact.conduit-cord', (use) => {
  const to = pickFrame(use, 'Other end');
  return outranked(use, use.frame) ?? lay(use, to, false);
});

export const temporaryConduits = [
  definePower('cypher.address-traversal', (use) => leap(use, pickNode(use))),
  definePower('cypher.returning-conduit', (use) => leap(use, pickFrame(use, 'Anchored in'))),
  definePower('cypher.conduit-strike', (use) => {
    const { turn } = use;
    const thing = turn.pick(
      'Foe',
      occupantsIn(turn.map, use.frame).map(({ id }) => id),
    );
    if (!thing) return fail(`Nobody in ${turn.name(use.frame)} can be struck.`);
    const to = pickNode(use);
    const refusal = lay(use, to, true, SECONDS.action);
    if (refusal) return refusal;
    turn.begin({ changes: [{ kind: 'shift', thing, frame: frameAt(turn.map, to)?.id }] });
    return turn.say(`${turn.name(thing)} is swept down it.`);
  }),
  definePower(
    'temporary-conduit',
    (use) => {
      const { turn } = use;
      const to = pickFrame(use, 'To');
      const minutes = turn.number('Minutes it lasts', 1, 1, 100_000);
      return lay(use, to, turn.flag('One-way', false), minutes * SECONDS.minute);
    },
    {
      name: 'Temporary conduit',
      description: 'Any other: the work of a conduit mole, a mercurial or a voice.',
    },
  ),
];
