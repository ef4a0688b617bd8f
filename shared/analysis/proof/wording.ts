import { idsOf, isIdOf, type ElementId } from '../../model/ids';
import type { AtlasMap } from '../../model/map';
import { lockNumbers } from '../../rules/gates';
import { isPlugIn } from '../../rules/transit';
import { isArrival } from '../../rules/ways/way';
import { lockName, quoted, quotedList, writeBypass } from '../../rules/wording';
import { capitalised, counted, joined } from '../../text/wording';
import { idOfPlace, type Place } from '../graph';
import type { Pitfall, Trap } from './explain-trap';
import { isThrown, type Move } from './puzzle';
import type { Stop } from './stop';
import type { Verdict } from './verdict';
import type { Stride } from './walk';

export const VERDICT_WORDS: Record<Verdict, string> = {
  yes: 'Yes',
  'by-bypass': 'Only by a bypass',
  no: 'No',
  unknown: 'Unknown',
};

export const PAST_THE_LIMIT =
  'There are too many orders of play to try. Fewer single-use keys or discriminators would settle it.';

export const MORE_TRAPS =
  'There are too many orders of play to try them all, so a trap may be missing.';

function placeName(map: AtlasMap, place: Place): string {
  const id = idOfPlace(place);
  return id ? quoted(map, id) : 'home';
}

function stoppedAt(map: AtlasMap, { from }: Move): string {
  return `They are stopped ${idOfPlace(from) ? `in ${placeName(map, from)}` : 'on the way in'}`;
}

function writeLockStop(map: AtlasMap, stop: Extract<Stop, { kind: 'lock' }>): string {
  const { gate, key, why, move } = stop;
  const name = key && quoted(map, key);
  const reason = {
    keyless: 'has no key',
    damaged: `has only the damaged ${name}`,
    absent: `needs ${name}, which is not on the map`,
    spent: `needs ${name}, which has too few uses`,
    elsewhere: `needs ${name}, which they cannot have by then`,
  }[why];
  return `${stoppedAt(map, move)}: ${lockName(map, gate.owner)} ${reason}. ${capitalised(writeBypass(lockNumbers(map, gate)))}.`;
}

function writeTrialStop(
  map: AtlasMap,
  { move, trial, withinReach }: Extract<Stop, { kind: 'trial' }>,
): string {
  const { by, kind, token } = trial;
  const [thing, to] = [quoted(map, token.id), placeName(map, move.to)];
  const onward = idOfPlace(move.to) ? `into ${to}` : 'out';
  const snag = withinReach
    ? 'and no party that has it then can finish'
    : 'which they cannot have by then';
  const reason = isIdOf('vertices', by)
    ? `${thing} is a plug-in, and lets out only those who came by it`
    : kind === 'lacks'
      ? `the discriminator lets them ${onward} only without ${thing}, which they cannot help holding`
      : isIdOf('conduits', by)
        ? `the discriminator lets them ${onward} only with ${thing}, ${snag}`
        : `${to} throws out anyone without ${thing}, ${snag}`;
  return `${stoppedAt(map, move)}: ${reason}.`;
}

export function writeStop(map: AtlasMap, stop: Stop): string {
  switch (stop.kind) {
    case 'lock':
      return writeLockStop(map, stop);
    case 'trial':
      return writeTrialStop(map, stop);
    case 'no-way-in':
      return 'They cannot get in.';
    case 'cut-off':
      return `No way leads to the goal ${quoted(map, stop.goal)}.`;
    case 'stranded':
      return `No way leads home from ${placeName(map, stop.place)}.`;
    case 'either-or':
      return `They can visit ${quotedList(map, stop.goals, 'or')}, but no way leads from either to the other.`;
  }
}

const LARGE_PARTY = 6;

/** The proof keeps the party together, but a discriminator tests each traveller, so each needs a key. */
function writeTooFewCopies(map: AtlasMap, strides: readonly Stride[]): string[] {
  const tested = strides.flatMap(({ move }) =>
    move.demands.flatMap((demand) =>
      demand.kind === 'holds' && isIdOf('conduits', demand.by) ? demand.token.id : [],
    ),
  );
  return [...new Set(idsOf('keys', tested))].flatMap((id) => {
    const copies = map.keys[id]?.copies ?? 1;
    if (copies >= LARGE_PARTY) return [];
    return `A discriminator tests each traveller, and ${quoted(map, id)} has ${counted(copies, 'copy', 'copies')}. Give it one for each, or the party is parted there.`;
  });
}

/** The proof goes by the book, which is silent on this. Play keeps them to the vertice that has their bodies. */
function writeBodiesLeft(map: AtlasMap, strides: readonly Stride[]): string[] {
  const ways = strides.flatMap(({ move }) => move.passages.map(({ way }) => way));
  const scribings = ways.filter(({ via }) => isIdOf('vertices', via));
  const left = scribings.filter(
    (way, index) =>
      isIdOf('vertices', way.via) &&
      isPlugIn(map.vertices[way.via]) &&
      isArrival(map, way) &&
      scribings[index + 1]?.via !== way.via,
  );
  return [...new Set(left.map(({ via }) => via))].map(
    (id) =>
      `They plug in at ${quoted(map, id)}, and go home another way. By our ruling their bodies stay there, so you would have to allow that.`,
  );
}

/** What the walk takes for granted. */
export function writeCaveats(map: AtlasMap, strides: readonly Stride[]): string[] {
  return [...writeTooFewCopies(map, strides), ...writeBodiesLeft(map, strides)];
}

/** The things involved, the one to look at first. */
export function subjectsOfStop(stop: Stop): ElementId[] {
  switch (stop.kind) {
    case 'lock':
      return stop.key ? [stop.gate.owner, stop.key] : [stop.gate.owner];
    case 'trial':
      return [...new Set([stop.trial.by, stop.trial.token.id])];
    case 'no-way-in':
      return [];
    case 'cut-off':
      return [stop.goal];
    case 'stranded':
      return [idOfPlace(stop.place) ?? []].flat();
    case 'either-or':
      return stop.goals;
  }
}

function writeMove(map: AtlasMap, move: Move): string {
  const { from, to, via } = move;
  const span = `from ${placeName(map, from)} to ${placeName(map, to)}`;
  if (!idOfPlace(from))
    return isIdOf('vertices', via)
      ? `Come in by ${quoted(map, via)}`
      : `Come in at ${placeName(map, to)}`;
  if (isThrown(move)) return `Be thrown ${span}`;
  return isIdOf('conduits', via) ? `Ride the conduit ${span}` : `Go ${span}`;
}

/** `“Spring” is out of reach`. */
export function writeLoss(
  map: AtlasMap,
  { lost, bypassSaves }: Pick<Pitfall, 'lost' | 'bypassSaves'>,
  isNamedAlready = false,
): string {
  const loss =
    lost === 'home'
      ? 'there is no way home'
      : lost
        ? `${isNamedAlready ? 'it' : quoted(map, lost)} is out of reach`
        : 'they cannot finish';
  return bypassSaves ? `${loss}, short of a bypass` : loss;
}

/** A move in any words, and what comes of it. */
export function writePitfall(map: AtlasMap, move: string, pitfall: Pitfall): string {
  const { lacking, unvisited, spent, lost } = pitfall;
  const faults = [
    ...(lacking.length > 0 ? [`without ${quotedList(map, lacking)}`] : []),
    ...(unvisited.length > 0 ? [`before visiting ${quotedList(map, unvisited)}`] : []),
    ...(spent.length > 0 ? [`at the cost of ${quotedList(map, spent)}`] : []),
  ];
  const isNamed = faults.length === 1 && unvisited.length === 1 && unvisited[0] === lost;
  return `${[move, joined(faults)].join(' ').trim()}, and ${writeLoss(map, pitfall, isNamed)}.`;
}

/** `Ride the conduit from “Pit” to “Drifts” without “Snowdrop”, and “Spring” is out of reach.` */
export function writeTrap(map: AtlasMap, trap: Trap): string {
  return writePitfall(map, writeMove(map, trap.move), trap);
}
