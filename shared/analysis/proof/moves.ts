import { isIdOf, type KeyId } from '../../model/ids';
import type { AtlasMap } from '../../model/map';
import type { Gate } from '../../rules/gates';
import { isOneWay, isPlugIn } from '../../rules/transit';
import { admittedAt, keysAgainstEjection, thingTestedBy } from '../../rules/trials';
import { hiddenFrameAhead, isArrival, isForced } from '../../rules/ways/way';
import { appended } from '../appended';
import type { Passage, Place, TravelGraph } from '../graph';
import { forEachInSteps, type Steps } from '../steps';
import type { Demand, Move, Token } from './puzzle';
import type { Tokens } from './tokens';

/** Up to this many ends, each is paired with every other. */
const MOST_PAIRED = 12;

function isMiddle({ origin, outside }: TravelGraph, place: Place): boolean {
  return !place.frame && !place.node && place !== origin && place !== outside;
}

function isInAncientLayer(map: AtlasMap, { frame, node }: Place): boolean {
  return (node ?? (frame?.node && map.nodes[frame.node]))?.ancientLayer === true;
}

/** Every move that a party can make, with what each demands. */
export function* moveSteps(map: AtlasMap, graph: TravelGraph, tokens: Tokens): Steps<Move[]> {
  const moves: Move[] = [];
  const barsByPlace = new Array<Demand[] | undefined>(graph.places.length);
  const needsByGate = new Map<Gate, Token[][]>();
  const tokenOf = (key: KeyId): Token => tokens.of(key);

  function barsOf({ frame, index }: Place): Demand[] {
    if (!frame) return [];
    return (barsByPlace[index] ??= keysAgainstEjection(map, frame).map((key) => ({
      kind: 'holds',
      by: frame.id,
      token: tokens.of(key),
    })));
  }

  /** The body that a plug-in vertice keeps, if this passage leads in by one, or else out. */
  function bodyAt({ way, via }: Passage, inwards: boolean): Token | undefined {
    if (way.kind !== 'vertice' || !isIdOf('vertices', via)) return undefined;
    return isPlugIn(map.vertices[via]) && isArrival(map, way) === inwards
      ? tokens.of(via)
      : undefined;
  }

  /** The two sides of most doors share one gate. */
  function needsOf(gate: Gate): Token[][] | undefined {
    const needs = needsByGate.get(gate) ?? gate.needs?.map((keys) => keys.map(tokenOf));
    if (needs) needsByGate.set(gate, needs);
    return needs;
  }

  function demandsOf(passage: Passage): Demand[] {
    const { way, gate, via } = passage;
    let demands: Demand[] = [];
    const unseen = way.hidden ? via : passage.to.frame?.hidden && hiddenFrameAhead(map, way);
    if (unseen) demands = appended(demands, { kind: 'notice', by: unseen });
    if (isForced(way)) demands = appended(demands, { kind: 'thrown', by: via });
    if (gate) demands = appended(demands, { kind: 'lock', passage, gate, needs: needsOf(gate) });
    const body = bodyAt(passage, false);
    return body ? appended(demands, { kind: 'holds', by: via, token: body }) : demands;
  }

  function add(passages: [Passage] | [Passage, Passage], demands: Demand[]): void {
    const first = passages[0];
    const last = passages[1] ?? first;
    const { from } = first;
    const { to, via } = last;
    if (from === graph.origin && to === graph.outside) return;
    const grants = bodyAt(first, true);
    for (const bar of barsOf(to)) demands.push(bar);
    moves.push({ from, to, via, passages, demands, grants });

    // An ancient layer has its own rule for escaping, back to where the descent began.
    if (first === last || !isInAncientLayer(map, to) || isInAncientLayer(map, from)) return;
    const conduit = isIdOf('conduits', via) && map.conduits[via];
    if (!conduit || !isOneWay(conduit) || !from.frame) return;
    moves.push({ from: to, to: from, via, passages: [], demands: barsOf(from), grants: undefined });
  }

  /** A trip by way of the plain end of a great many serves for any direct one. */
  function hubOf({ entrances, exits }: Place): Place | undefined {
    if (exits.length <= MOST_PAIRED) return undefined;
    const isPlain = ({ gate, way }: Passage): boolean =>
      !gate && !way.hidden && !hiddenFrameAhead(map, way);
    const leftFreely = new Set(entrances.filter(isPlain).map(({ from }) => from));
    return exits.find(
      (exit) =>
        isPlain(exit) &&
        leftFreely.has(exit.to) &&
        barsOf(exit.to).length === 0 &&
        !tokens.all.some((token) => token.shunned && token.places.includes(exit.to)),
    )?.to;
  }

  const middles = graph.places.filter((place) => isMiddle(graph, place));
  const tested = new Map<Place, Token>();
  yield* forEachInSteps(middles, (middle) => {
    const via = middle.exits[0]?.via;
    const conduit = via && isIdOf('conduits', via) && map.conduits[via];
    const thing = conduit && thingTestedBy(map, conduit);
    if (!thing) return;
    const token = tokens.of(thing);
    tested.set(middle, token);
    token.shunned ||= middle.exits.some(({ way }) => way.end === conduit.discriminator?.fail);
  });

  /** Absent where nobody can make the trip. */
  function trialOf(middle: Place, { way, via }: Passage, out: Passage): Demand[] | undefined {
    const [token, conduit] = [tested.get(middle), isIdOf('conduits', via) && map.conduits[via]];
    const admitted = token && conduit ? admittedAt(conduit, way.end, out.way.end) : 'anyone';
    if (!token || admitted === 'anyone') return [];
    if (admitted === 'nobody') return undefined;
    return [{ kind: admitted === 'passers' ? 'holds' : 'lacks', by: via, token }];
  }

  yield* forEachInSteps(graph.places, (place) => {
    if (!isMiddle(graph, place)) {
      for (const exit of place.exits) if (!isMiddle(graph, exit.to)) add([exit], demandsOf(exit));
      return;
    }
    const hub = tested.has(place) ? undefined : hubOf(place);
    const exits = place.exits.map((out) => ({ out, far: demandsOf(out) }));
    const toHub = exits.filter(({ out }) => out.to === hub);
    for (const into of place.entrances) {
      const near = demandsOf(into);
      for (const { out, far } of hub && into.from !== hub ? toHub : exits) {
        const { end } = into.way;
        if (end === undefined ? out.to === into.from : out.way.end === end) continue;
        const trial = trialOf(place, into, out);
        if (trial) add([into, out], [...near, ...trial, ...far]);
      }
    }
  });
  return moves;
}
