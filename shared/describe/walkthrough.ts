import { idOfPlace } from '../analysis/graph';
import { proofSteps, provenWalkSteps } from '../analysis/proof/proof';
import type { Stride } from '../analysis/proof/walk';
import { writeStop, writeTrap } from '../analysis/proof/wording';
import { finish } from '../analysis/steps';
import { isIdOf, type ElementId } from '../model/ids';
import { nameOf, type AtlasMap } from '../model/map';
import { isForced } from '../rules/ways/way';
import { counted, joined } from '../text/wording';
import type { Phrase } from './fact';

const MOST = { lines: 8, placesInALine: 14, traps: 3 };

function names(map: AtlasMap, ids: readonly ElementId[]): string {
  return joined(ids.map((id) => nameOf(map, id)));
}

/** Where a move ends: a frame, or `Home`. */
export function strideName(map: AtlasMap, { move }: Stride): string {
  const place = idOfPlace(move.to);
  return place ? nameOf(map, place) : 'Home';
}

/** How a move is made, where there is more to it than walking: `by The Arch`, `use Brass`. */
export function writeMeans(map: AtlasMap, { move, opened, bypassed, shows }: Stride): string[] {
  const { from, to, via, passages } = move;
  const keys = opened.flatMap((lock) => lock.keys);
  const soulcore = opened.reduce((sum, lock) => sum + lock.soulcore, 0);
  const isEdge = !idOfPlace(from) || !idOfPlace(to);
  return [
    isIdOf('vertices', via) && `by ${nameOf(map, via)}`,
    isIdOf('conduits', via) && isEdge && 'by the unexplored conduit',
    passages.length === 0 && 'escape the layer',
    passages.some(({ way }) => isForced(way)) && 'be thrown there',
    move.demands.some(({ kind }) => kind === 'notice') && 'notice the hidden way',
    keys.length > 0 && `use ${names(map, keys)}`,
    soulcore > 0 && `pay ${soulcore} Soulcore`,
    bypassed.length > 0 && (bypassed.length > 1 ? 'bypass both locks' : 'bypass the lock'),
    shows.length > 0 && `holding ${names(map, shows)}`,
  ].filter((words) => words !== false);
}

/** What comes of a move: `take Brass`, `the goal`. */
export function writeGains(map: AtlasMap, { takes, scores }: Stride): string[] {
  return [...(scores ? ['goal'] : []), ...(takes.length > 0 ? [`take ${names(map, takes)}`] : [])];
}

/** The walk, broken after each goal and each key that it goes on to use. */
function stretchesOf(strides: readonly Stride[]): Stride[][] {
  const used = new Set(
    strides.flatMap(({ opened, shows }) => [...opened.flatMap(({ keys }) => keys), ...shows]),
  );
  const stretches: Stride[][] = [[]];
  for (const stride of strides) {
    const takes = stride.takes.filter((id) => used.has(id));
    stretches.at(-1)?.push({ ...stride, takes });
    if (stride.scores || takes.length > 0) stretches.push([]);
  }
  return stretches.filter((stretch) => stretch.length > 0);
}

function writeStretch(map: AtlasMap, stretch: readonly Stride[]): string {
  const isLong = stretch.length > MOST.placesInALine;
  const parts = stretch.map((stride, index) => {
    const notes = [...writeMeans(map, stride), ...writeGains(map, stride)];
    if (notes.length > 0) return `${strideName(map, stride)} (${notes.join('; ')})`;
    return isLong && index > 1 && index < stretch.length - 2 ? '…' : strideName(map, stride);
  });
  return `${parts.filter((part, index) => part !== '…' || parts[index - 1] !== part).join(', ')}.`;
}

function walkLines(map: AtlasMap, strides: readonly Stride[]): string[] {
  const stretches = stretchesOf(strides);
  const write = (stretch: Stride[]): string => writeStretch(map, stretch);
  if (stretches.length <= MOST.lines) return stretches.map(write);
  const first = stretches.slice(0, MOST.lines - 2);
  const between = `${stretches.length - first.length - 1} more errands, which the Playthrough tab lists.`;
  return [...first.map(write), between, ...stretches.slice(-1).map(write)];
}

/**
 * For the GM, in a few lines: one way through the adventure, what stops the party, and its traps. It
 * says nothing of a missing way, since that may lie in a part that is not being printed.
 */
export function walkthroughOf(map: AtlasMap): Phrase[] {
  const { verdict, stops, traps } = finish(proofSteps(map));
  const { strides } = finish(provenWalkSteps(map));
  const stop = stops.find(({ kind }) => ['lock', 'trial', 'either-or'].includes(kind));
  const isWorthTelling = verdict === 'by-bypass' || strides.some(({ scores }) => scores);
  const unlisted = traps.found.length - MOST.traps;
  const lack = verdict === 'no' ? 'It cannot be finished' : 'It takes a bypass';
  return [
    ...(isWorthTelling ? walkLines(map, strides) : []),
    ...(stop ? [`${lack}. ${writeStop(map, stop)}`] : []),
    ...traps.found.slice(0, MOST.traps).map((trap) => `A trap: ${writeTrap(map, trap)}`),
    ...(unlisted > 0 ? [`The Playthrough tab lists ${counted(unlisted, 'more trap')}.`] : []),
  ].map((line) => [line]);
}
