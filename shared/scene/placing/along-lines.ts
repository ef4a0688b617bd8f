import { boxAround, type Box } from '../../geometry/boxes';
import { along, lengthOf } from '../../geometry/lines';
import { step, type Point } from '../../geometry/points';
import type { Measure } from '../../text/measure';
import { mergedTags, type Tag, type ViewEnd, type ViewLink } from '../../views/map-view';
import type { SignName } from '../../views/symbol-names';
import type { Ground } from '../ground';
import { tagBlocks } from '../label-blocks';
import type { Block } from '../lettering';
import type { Leg } from '../routing/leg';
import type { Rules } from './contest';
import type { Spot } from './obstacles';

// Where a link's signs could stand on its lines, and its tags beside them.

export type Sign = SignName | 'onward' | 'backward';

export interface PlacedSign {
  sign: Sign;
  at: Point;
  heading: Point;
}

export interface SignSpot extends Spot {
  signs: PlacedSign[];
  /** Where a vertice stands on the line from its area to its frame. */
  head?: Box;
}

export interface LabelSpot extends Spot {
  block: Block;
}

export const SIGN_PITCH = 26;
export const VERTICE_SIZE = 58;
const SLIDES = [0, 14, 28, 44, 64, 90, 120, 160, 210, 280];
/** From the middle of a line to a tag: just past its signs or, as a last resort, further off. */
const ASIDES = { usual: [22, 17.5, 34, 52], far: [44, 64, 80, 100, 125] };

/** The arrows of a line from one end to another. At a junction there is no end. */
export function arrowsBetween(from: ViewEnd | undefined, to: ViewEnd | undefined): Sign[] {
  return [
    ...(from?.flow === 'departure' || to?.flow === 'arrival' ? (['onward'] as const) : []),
    ...(from?.flow === 'arrival' || to?.flow === 'departure' ? (['backward'] as const) : []),
  ];
}

/** A row of signs, centred some way along a line. */
export function signsAlong(
  signs: readonly Sign[],
  points: readonly Point[],
  way: number,
): PlacedSign[] {
  return signs.map((sign, index) => ({
    sign,
    ...along(points, way + (index - (signs.length - 1) / 2) * SIGN_PITCH),
  }));
}

type Where = 'start' | 'middle' | 'end';

/** Distances along a line, best first, for something that takes so much of it. */
function stopsOn(
  points: readonly Point[],
  where: Where,
  span: number,
): { way: number; cost: number }[] {
  const length = lengthOf(points);
  const spare = Math.max(0, (length - span) / 2 - (span ? 4 : -30));
  const slides =
    where === 'middle' ? SLIDES.flatMap((slide) => (slide ? [slide, -slide] : [0])) : SLIDES;
  const first = where === 'middle' ? length / 2 : Math.min(length / 2, span / 2 + 20);
  return slides
    .filter((slide) => Math.abs(slide) <= spare)
    .map((slide) => ({
      way: where === 'end' ? length - first - slide : first + slide,
      cost: Math.abs(slide) / 40,
    }));
}

function signSpots(signs: readonly Sign[], points: Point[], where: Where): SignSpot[] {
  if (!signs.length) return [];
  return stopsOn(points, where, signs.length * SIGN_PITCH).map(({ way, cost }) => {
    const placed = signsAlong(signs, points, way);
    const boxes = placed.map(({ sign, at }) => boxAround(at, sign === 'wall' ? 34 : SIGN_PITCH));
    return { signs: placed, boxes, root: along(points, way).at, cost, minor: true };
  });
}

/** A vertice stands in the middle of its line, with its lock on the real side. */
function verticeSpots(signs: readonly Sign[], points: Point[]): SignSpot[] {
  return stopsOn(points, 'middle', VERTICE_SIZE).map(({ way, cost }) => {
    const root = along(points, way).at;
    const head = boxAround(root, VERTICE_SIZE);
    const placed = signsAlong(signs, points, way + (VERTICE_SIZE + SIGN_PITCH) / 2 + 4);
    const boxes = [head, ...placed.map(({ at }) => boxAround(at, SIGN_PITCH))];
    return { signs: placed, head, boxes, root, cost };
  });
}

function tagSpots(blocks: Block[], points: Point[], where: Where, asides: number[]): LabelSpot[] {
  if (!blocks.length) return [];
  return stopsOn(points, where, where === 'middle' ? 0 : SIGN_PITCH).flatMap(({ way, cost }) => {
    const { at, heading } = along(points, way);
    return blocks.flatMap((block, shape) => {
      const half = (Math.abs(heading.y) * block.width + Math.abs(heading.x) * block.height) / 2;
      return asides.flatMap((aside) =>
        [-1, 1].map((side) => ({
          block,
          boxes: [
            boxAround(step(at, heading, 0, side * (half + aside)), block.width, block.height),
          ],
          root: at,
          isTag: true,
          cost: cost + shape / 2 + Math.abs(aside - 22) / 8 + 2.5,
        })),
      );
    });
  });
}

function endsOf({ ends }: ViewLink, { from, to }: Leg): (ViewEnd | undefined)[] {
  return [ends[from], to === undefined ? undefined : ends[to]];
}

/** Where legs meet, the link's own discriminator is the junction itself. */
function signWishes(link: ViewLink, legs: readonly Leg[]): SignSpot[][] {
  if (link.kind === 'vertice') return legs.map(({ points }) => verticeSpots(link.signs, points));
  return legs.flatMap((leg, index) => {
    const [from, to] = endsOf(link, leg);
    const own = index ? [] : link.signs.filter((sign) => to || sign !== 'discriminator');
    return [
      signSpots(from?.signs ?? [], leg.points, 'start'),
      signSpots(to?.signs ?? [], leg.points, 'end'),
      signSpots([...arrowsBetween(from, to), ...own], leg.points, 'middle'),
    ];
  });
}

/** Each of two levels is written on the side of the frame that it leads into. */
function inReadingOrder(tag: Tag, points: Point[]): Tag {
  const { x, y } = along(points, lengthOf(points) / 2).heading;
  const runsBackwards = Math.abs(x) >= Math.abs(y) ? x < 0 : y < 0;
  return runsBackwards ? { ...tag, levels: tag.levels.toReversed() } : tag;
}

function tagWishes(
  link: ViewLink,
  legs: readonly Leg[],
  measure: Measure,
  asides: number[],
): LabelSpot[][] {
  const isVertice = link.kind === 'vertice';
  // With a junction, its own tag stands there.
  const own = legs
    .filter(({ to }) => to !== undefined)
    .flatMap(({ points }) =>
      tagSpots(
        tagBlocks(
          inReadingOrder(mergedTags([link.tag]), points),
          measure,
          isVertice ? 'vertice' : undefined,
        ),
        points,
        'middle',
        isVertice ? asides.map((aside) => aside + VERTICE_SIZE / 3) : asides,
      ),
    );
  const atEnds = legs.flatMap((leg) =>
    endsOf(link, leg).map((end, index) =>
      tagSpots(tagBlocks(end?.tag, measure), leg.points, index ? 'end' : 'start', asides),
    ),
  );
  return [own, ...atEnds];
}

type LegsOf = (ground: Ground, key: string) => readonly Leg[];

export function signsOn(legsOf: LegsOf): Pick<Rules<SignSpot>, 'wishes'> {
  return {
    wishes(ground, key) {
      const link = ground.link(key);
      return link ? signWishes(link, legsOf(ground, key)) : [];
    },
  };
}

export function tagsBeside(legsOf: LegsOf): Pick<Rules<LabelSpot>, 'wishes' | 'lastResorts'> {
  const spotsAt = (asides: number[]) => (ground: Ground, key: string) => {
    const link = ground.link(key);
    return link ? tagWishes(link, legsOf(ground, key), ground.measure, asides) : [];
  };
  return { wishes: spotsAt(ASIDES.usual), lastResorts: spotsAt(ASIDES.far) };
}
