import { minBy } from 'es-toolkit';
import {
  BEATS,
  stationsOf,
  type Act,
  type Beat,
  type Plotline,
  type Station,
} from '../../catalogue/plot';
import type { Dice } from '../../dice/dice';
import type { Levels } from '../options';

// What each frame is for, before there is a map.

/** A frame to be: one of the plot's stations, or a scene between them. */
export interface Spot {
  beat: Beat;
  station?: Station;
}

/** An act, or a node on the way to one. */
export interface Leg {
  act: Act;
  isInterlude: boolean;
  /** Whether it is the first on the way to its act. */
  setsOut: boolean;
  /** Which node it is in. With few nodes, acts share one. */
  node: number;
  sharesNode: boolean;
  spots: Spot[];
}

const FEWEST_FRAMES = 3;

/** The nodes beyond the acts lie on the ways to the later acts, evenly. */
function legsOf({ acts }: Plotline, nodes: number): Omit<Leg, 'spots' | 'sharesNode'>[] {
  const [spare, gaps] = [Math.max(0, nodes - acts.length), Math.max(1, acts.length - 1)];
  const legs = acts.flatMap((act, index) => {
    const gap = acts.length - 1 - index;
    const before = gap < gaps ? Math.floor(spare / gaps) + Number(gap < spare % gaps) : 0;
    return Array.from({ length: before + 1 }, (_, at) => ({
      act,
      isInterlude: at < before,
      setsOut: at === 0,
    }));
  });
  return legs.map((leg, index) => ({ ...leg, node: Math.floor((index * nodes) / legs.length) }));
}

/** A leg begins with a scene and ends with its last station. Undefined is a scene. */
function spread(stations: readonly Station[], frames: number, dice: Dice): (Station | undefined)[] {
  const row: (Station | undefined)[] = [undefined, ...stations];
  while (row.length < frames) row.splice(dice.die(Math.max(1, row.length - 1)), 0, undefined);
  return row;
}

/** Each scene takes the beat that has come least, among those that its neighbours do not have. */
export function pace(plot: Plotline, nodes: number, framesIn: () => number, dice: Dice): Leg[] {
  const legs = legsOf(plot, nodes);
  const stations = stationsOf(plot);
  const counts = new Map<Beat, number>();
  const count = (beat: Beat): number => counts.get(beat) ?? 0;
  for (const { beat } of stations) counts.set(beat, count(beat) + 1);

  let last: Beat | undefined;
  return legs.map((leg) => {
    const own = leg.isInterlude ? [] : leg.act.stations;
    const sharing = legs.filter(({ node }) => node === leg.node).length;
    const least = Math.max(own.length + 2, FEWEST_FRAMES);
    const frames = sharing > 1 ? Math.round(framesIn() / sharing) : Math.max(least, framesIn());
    const row = spread(own, frames, dice);
    const cameFrom = leg.setsOut ? stations.find(({ id }) => id === leg.act.from) : undefined;
    const spots = row.map((station, index): Spot => {
      if (station) return { beat: (last = station.beat), station };
      const near = [last, row[index + 1]?.beat, index === 0 && cameFrom?.beat];
      const free = dice.shuffle(BEATS).filter((beat) => !near.includes(beat));
      // The first sight of the datasphere should be a wonder, and no fight.
      const beat = (!last && free.includes('wonder') ? 'wonder' : minBy(free, count)) ?? 'wonder';
      counts.set(beat, count(beat) + 1);
      return { beat: (last = beat) };
    });
    return { ...leg, sharesNode: sharing > 1, spots };
  });
}

/** Levels rise evenly to the climax. */
export function levelAt(node: number, nodes: number, { min, max }: Levels): number {
  return Math.round(min + (max - min) * (nodes > 1 ? node / (nodes - 1) : 0.5));
}
