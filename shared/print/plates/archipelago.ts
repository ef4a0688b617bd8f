import { groupBy } from '../../base/group-by';
import { boxAround, centreOf, inflate, shifted, type Size } from '../../geometry/boxes';
import { minus, type Point } from '../../geometry/points';
import { isIdOf } from '../../model/ids';
import type { MapView } from '../../views/map-view';
import {
  asDrawn,
  fullness,
  loosely,
  repacked,
  tightly,
  type Cargo,
  type Packing,
  type Parcel,
} from './packing';
import { coreOf, plateOf, type Plate } from './plate';
import { extentOfView, movedBy, reshaped, SPACINGS, type Turn } from './reshape';

/** A map with more than this is far from fitting a sheet, and stays as it was drawn. */
const MOST = { frames: 90, islands: 16 };
/** How often a packing is mended by what its drawing showed. */
const MENDINGS = 3;
/** Each is tried in turn, in every room: first the GM's arrangement ever tighter, then others. */
const ATTEMPTS = [
  ...[2, 1, 0].map((spacing) => ({ spacing, seed: undefined })),
  ...[1, 0, 0, 0].map((spacing, index) => ({ spacing, seed: `paper ${index}` })),
];
/** After so many drawings only the last attempt is left, which may shrink the map to be rid of flaws. */
const PATIENCE = 16;
/** A packing that is too large by no more than this may fit once it is drawn. */
const NEARLY = 1.03;
/** A map that covers less of its sheet, and is not large on it already, is tried again in this share of the room. */
const BARE = { cover: 0.55, share: 0.7, gain: 0.84 };
/** A flaw is as bad as a map that is too large by this share. */
const FLAW = 0.15;
/** For being too large at all, which takes the type under what reads well. */
const TOO_LARGE = 0.03;

interface Shaped extends Parcel {
  view: MapView;
  spacing: number;
  flaws: number;
}

/** A view as islands that can be turned, drawn closer and moved. What is in no node is one more. */
class Archipelago {
  readonly islands: MapView[];
  readonly #view: MapView;
  /** The island of each place, and of each link that keeps to one. */
  readonly #homes = new Map<string | undefined, number>();
  readonly #shaped = new Map<number, Shaped>();

  constructor(view: MapView) {
    this.#view = view;
    const known = new Set<string | undefined>(view.nodes.map(({ id }) => id));
    const homeOf = ({ node }: { node: string | undefined }): [string | undefined] => [
      known.has(node) ? node : undefined,
    ];
    const [frames, captions] = [groupBy(view.frames, homeOf), groupBy(view.captions, homeOf)];
    this.islands = [...view.nodes, undefined]
      .map((node): MapView => ({
        nodes: node ? [node] : [],
        frames: frames.get(node?.id) ?? [],
        captions: captions.get(node?.id) ?? [],
        links: [],
      }))
      .filter(({ nodes, frames, captions }) => nodes.length + frames.length + captions.length > 0);
    for (const [index, island] of this.islands.entries())
      for (const { id } of [...island.nodes, ...island.frames, ...island.captions])
        this.#homes.set(id, index);
    for (const link of view.links) {
      const [home, ...others] = new Set(
        link.ends.flatMap(({ place }) => this.#homes.get(place) ?? []),
      );
      if (home === undefined || others.length) continue;
      this.#homes.set(link.id, home);
      this.islands[home]?.links.push(link);
    }
  }

  /** At this spacing, or the next wider at which it can be lettered. */
  shaped(island: number, turn: Turn, spacing: number): Shaped {
    const key = (island * 4 + turn) * SPACINGS.length + spacing;
    const known = this.#shaped.get(key);
    if (known) return known;
    const view = reshaped(
      this.islands[island] ?? this.#view,
      turn,
      SPACINGS[spacing] ?? { x: 0, y: 0 },
    );
    const { core, flaws } = plateOf(view);
    const places = new Map<string | undefined, Point>(
      [...view.nodes, ...view.frames].map(({ id, box }) => [id, centreOf(box)]),
    );
    const own = { view, box: core, places, spacing, flaws: flaws.length };
    const wider =
      own.flaws && spacing + 1 < SPACINGS.length ? this.shaped(island, turn, spacing + 1) : own;
    const shaped = wider.flaws < own.flaws ? wider : own;
    this.#shaped.set(key, shaped);
    return shaped;
  }

  cargo(spacing: number): Cargo {
    return {
      drawn: this.islands.map(extentOfView),
      parcelOf: (island, turn) => this.shaped(island, turn, spacing),
      conduits: this.#view.links
        .filter(({ id }) => !this.#homes.has(id))
        .map(({ ends }) =>
          ends.flatMap(({ place }) =>
            this.#homes.has(place) ? { place, island: this.#homes.get(place) ?? 0 } : [],
          ),
        ),
    };
  }

  /** The packing drawn, and drawn again while its conduits make the islands come out otherwise than they did alone. */
  *plates(packing: Packing, spacing: number, room: Size): Generator<Plate> {
    let shapes = packing.turns.map((turn, island) => this.shaped(island, turn, spacing));
    for (let mending = 0; mending <= MENDINGS; mending++) {
      const stowage = loosely(
        packing,
        shapes.map(({ box }) => box),
        room,
      );
      const moved = shapes.map(({ view }, island) =>
        movedBy(view, stowage.shifts[island] ?? { x: 0, y: 0 }),
      );
      const share = Math.max(1, fullness(stowage, room));
      const pen = boxAround(
        centreOf({ x: 0, y: 0, ...stowage }),
        room.width * share,
        room.height * share,
      );
      const plate = plateOf(
        {
          ...this.#view,
          nodes: moved.flatMap(({ nodes }) => nodes),
          frames: moved.flatMap(({ frames }) => frames),
          captions: moved.flatMap(({ captions }) => captions),
        },
        inflate(pen, 1),
      );
      yield plate;
      const flawed = new Set(
        plate.flaws.map(([key = '']) => (isIdOf('nodes', key) ? undefined : this.#homes.get(key))),
      );
      const drawn = groupBy(plate.depictions, ({ id }) => [this.#homes.get(id)]);
      shapes = shapes.map((shape, island) => {
        if (mending > 0 && flawed.has(island) && shape.spacing + 1 < SPACINGS.length)
          return this.shaped(island, packing.turns[island] ?? 0, shape.spacing + 1);
        const back = minus({ x: 0, y: 0 }, stowage.shifts[island] ?? { x: 0, y: 0 });
        return { ...shape, box: shifted(coreOf(drawn.get(island) ?? []), back) };
      });
    }
  }
}

export interface Fitted {
  plate: Plate;
  /** The index of the room that suits it best. */
  room: number;
}

interface Judged extends Fitted {
  share: number;
  /** Nothing for one that fits with no flaw. */
  cost: number;
}

function judged(plate: Plate, rooms: readonly Size[], room: number): Judged {
  const share = fullness(plate.core, rooms[room] ?? plate.core);
  return {
    plate,
    room,
    share,
    cost: Math.max(0, share - 1) + Number(share > 1) * TOO_LARGE + plate.flaws.length * FLAW,
  };
}

/** The first rearrangement that fits with no flaw, or else whatever comes nearest. */
function improved(
  archipelago: Archipelago,
  start: Judged,
  rooms: readonly Size[],
  attempts: typeof ATTEMPTS,
): Judged {
  let [best, drawings] = [start, 0];
  for (const { spacing, seed } of attempts) {
    const isLast = seed === ATTEMPTS.at(-1)?.seed;
    if (best.cost === 0 || (drawings > PATIENCE && !isLast)) continue;
    const cargo = archipelago.cargo(spacing);
    const packings = rooms.map((size, room) => {
      const packing = seed ? repacked(cargo, size, seed) : asDrawn(cargo);
      const parcels = packing.turns.map((turn, island) => cargo.parcelOf(island, turn).box);
      return { packing, room, size, share: fullness(tightly(packing, parcels), size) };
    });
    for (const { packing, room, size, share } of packings.sort((a, b) => a.share - b.share)) {
      if (share > (isLast ? 1 + best.cost : NEARLY)) continue;
      for (const plate of archipelago.plates(packing, spacing, size)) {
        const next = judged(plate, rooms, room);
        if (next.cost < best.cost) best = next;
        if (best.cost === 0) return best;
        drawings++;
      }
    }
  }
  return best;
}

/** The view as it was drawn if that fits one of the rooms, which are in map units, and otherwise rearranged. */
export function fittedWhole(drawn: Plate, rooms: readonly Size[]): Fitted {
  const shares = rooms.map((size) => fullness(drawn.core, size));
  const room = shares.indexOf(Math.min(...shares));
  const { view } = drawn;
  if (view.frames.length > MOST.frames || view.nodes.length > MOST.islands)
    return { plate: drawn, room };
  const archipelago = new Archipelago(view);
  const best = improved(archipelago, judged(drawn, rooms, room), rooms, ATTEMPTS);

  // A long thin map that leaves most of its sheet bare is worth moving, for larger type.
  const [{ core }, size] = [best.plate, rooms[best.room]];
  const cover = size
    ? (core.width * core.height) / (size.width * size.height * best.share ** 2)
    : 1;
  if (best.cost > 0 || cover > BARE.cover || best.share < BARE.share) return best;
  const smaller = rooms.map(({ width, height }) => ({
    width: width * best.share * BARE.gain,
    height: height * best.share * BARE.gain,
  }));
  const larger = improved(
    archipelago,
    judged(best.plate, smaller, best.room),
    smaller,
    ATTEMPTS.slice(2, 4),
  );
  return larger.cost === 0 ? larger : best;
}
