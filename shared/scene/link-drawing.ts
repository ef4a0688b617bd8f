import { hashText } from '../dice/hash';
import { centreOf, hull, inflate, overlaps, type Box } from '../geometry/boxes';
import { passage, segmentsOf, type Segment } from '../geometry/lines';
import { distance } from '../geometry/points';
import { SpatialIndex } from '../geometry/spatial-index';
import type { Measure } from '../text/measure';
import { keyOf, type ViewLink } from '../views/map-view';
import { courseOf } from './course';
import { linkDepiction } from './link-depiction';
import type { Depiction } from './marks';
import { bestSpot } from './placement';
import { choicesOf, type Choice, type Spot } from './spots';
import { LABEL_REACH, leewayOf, placedEnds, reachOf, type Course, type Terrain } from './terrain';

/** Who gets the first pick of spots. A party comes last, so that its marker moves nothing. */
const TURNS: Record<ViewLink['kind'], number> = { barrier: 0, conduit: 1, vertice: 2, party: 3 };
/** A longer link is hopped over but makes no hops, which would mean routing all that it meets. */
const LONGEST_WITH_HOPS = 6000;
/** In a heap of more links than this, labels cannot all be kept apart, and trying would be slow. */
const MOST_RIVALS = 160;

interface Route {
  course: Course;
  segments: Segment[];
  choices?: Choice[];
}

interface Entry {
  key: string;
  link: ViewLink;
  turn: number;
  /** The straight line of a link with two ends, and how far from it the link can be drawn. */
  chord?: { line: Segment; margin: number };
  span: number;
  route?: Route | undefined;
}

const byTurn = (a: Entry, b: Entry): number => a.turn - b.turn || (a.key < b.key ? -1 : 1);

/**
 * Draws links when they are asked for. A link's labels give way to those of links whose turn comes
 * earlier. Turns are shuffled by a hash, which keeps each chain of giving way short: so one link can
 * be drawn without the rest, and comes out the same whatever was asked for before.
 */
export class LinkDrawing {
  readonly #entries = new Map<string, Entry>();
  readonly #index = new SpatialIndex<Entry>();
  readonly #spots = new Map<Entry, Spot[]>();
  readonly #depictions = new Map<Entry, Depiction>();
  readonly #terrain: Terrain;
  readonly #measure: Measure;
  #hasRoutes = false;

  constructor(terrain: Terrain, measure: Measure) {
    this.#terrain = terrain;
    this.#measure = measure;
  }

  /** Adds a link, or notes that it or one of its places has changed. */
  set(link: ViewLink): void {
    const key = keyOf(link);
    const reach = reachOf(link, this.#terrain);
    this.delete(key);
    if (!reach) return;
    const boxes = placedEnds(link, this.#terrain).map(({ place }) => place.box);
    const span =
      Math.max(reach.width, reach.height) - 2 * (leewayOf(link) + LABEL_REACH[link.kind]);
    const entry: Entry = { key, link, span, turn: TURNS[link.kind] + hashText(key) / 2 ** 32 };
    const [a, b] = boxes;
    if (a && b && link.ends.length === 2) {
      const girth = Math.max(distance(a, centreOf(a)), distance(b, centreOf(b)));
      const margin = girth + leewayOf(link) + LABEL_REACH[link.kind];
      entry.chord = { line: [centreOf(a), centreOf(b)], margin };
    }
    this.#entries.set(key, entry);
    this.#index.add(reach, entry, key);
  }

  delete(key: string): void {
    this.#entries.delete(key);
    this.#index.delete(key);
    this.#forgetLabels();
  }

  /** Notes that something solid has come to an area, or gone from it. */
  disturb(area: Box): void {
    if (!this.#hasRoutes) return;
    for (const entry of this.#index.within(area)) entry.route = undefined;
    this.#forgetLabels();
  }

  /** The links that may be drawn in an area. */
  keysNear(area: Box): string[] {
    return this.#near(area).map(({ key }) => key);
  }

  /** Whether a link has a line, or could have a label, in an area. Cheaper than drawing it. */
  touches(key: string, area: Box): boolean {
    const entry = this.#entries.get(key);
    const segments = (entry && this.#route(entry)?.segments) ?? [];
    const isCrossed = segments.some((segment) => passage(...segment, inflate(area, 12)));
    return (
      isCrossed || (!!entry && this.#choices(entry).some((choice) => overlaps(choice.area, area)))
    );
  }

  depiction(key: string): Depiction | undefined {
    const entry = this.#entries.get(key);
    const route = entry && this.#route(entry);
    if (!entry || !route) return undefined;
    const depiction =
      this.#depictions.get(entry) ??
      linkDepiction(entry.link, route.course, this.#spotsOf(entry), this.#crossed(entry, route));
    this.#depictions.set(entry, depiction);
    return depiction;
  }

  #forgetLabels(): void {
    if (this.#spots.size) this.#spots.clear();
    if (this.#depictions.size) this.#depictions.clear();
  }

  #near(area: Box): Entry[] {
    return this.#index
      .within(area)
      .filter(({ chord }) => !chord || passage(...chord.line, inflate(area, chord.margin)));
  }

  #route(entry: Entry): Route | undefined {
    if (entry.route) return entry.route;
    this.#hasRoutes = true;
    const course = courseOf(entry.link, this.#terrain);
    entry.route = course && {
      course,
      segments: course.legs.flatMap((leg) => segmentsOf(leg.points)),
    };
    return entry.route;
  }

  #choices(entry: Entry): Choice[] {
    const route = this.#route(entry);
    if (!route) return [];
    return (route.choices ??= choicesOf(entry.link, route.course, this.#terrain, this.#measure));
  }

  #linesOf(entries: Entry[], area: Box): Segment[] {
    const segments = entries.flatMap((entry) => this.#route(entry)?.segments ?? []);
    return segments.filter((segment) => passage(...segment, area));
  }

  #spotsOf(entry: Entry): Spot[] {
    const known = this.#spots.get(entry);
    if (known) return known;
    const spots: Spot[] = [];
    for (const choice of this.#choices(entry)) {
      const area = inflate(choice.area, 4);
      const others = this.#near(area)
        .filter((other) => other !== entry)
        .sort(byTurn)
        .slice(0, MOST_RIVALS);
      const earlier = others.filter((other) => byTurn(other, entry) < 0);
      const takenBy = (other: Entry, box: Box): Spot[] =>
        this.#choices(other).some((theirs) => overlaps(inflate(theirs.area, 4), box))
          ? this.#spotsOf(other)
          : [];
      const isStub = choice.spots[0]?.stub !== undefined;
      const spot = bestSpot(choice, {
        solids: this.#terrain.solidsIn(area),
        lines: this.#linesOf(isStub ? [entry, ...others] : others, area),
        taken: (box) => [...spots, ...earlier.flatMap((other) => takenBy(other, box))],
      });
      if (spot) spots.push(spot);
    }
    this.#spots.set(entry, spots);
    return spots;
  }

  /** The lines that a link hops over: those of longer links. */
  #crossed(entry: Entry, { segments }: Route): Segment[] {
    if (!segments.length || entry.span > LONGEST_WITH_HOPS) return [];
    const area = inflate(hull(segments.flat()), 1);
    const longer = this.#near(area).filter(
      (other) => other !== entry && (other.span - entry.span || byTurn(other, entry)) > 0,
    );
    return this.#linesOf(longer, area);
  }
}
