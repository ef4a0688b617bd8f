import { boxAround, centreOf } from '../../geometry/boxes';
import { between, compass, step, type Point } from '../../geometry/points';
import type { ViewLink } from '../../views/map-view';
import type { Ground } from '../ground';
import { landIn } from '../islands';
import { allAshore } from './ashore';
import { contest } from './contest';
import { gathered, type Spot } from './obstacles';

// The first to be placed once the shores are known: the points where conduits of many ends fork.

const JUNCTION = 34;

export const allOfIslands = gathered(allAshore, landIn);

function hasJunction(ground: Ground, link: ViewLink): boolean {
  const [first, second] = ground.endsOf(link);
  return (
    link.kind === 'conduit' && !!second && (link.ends.length > 2 || first?.place === second.place)
  );
}

export const junctions = contest({
  entrants: (ground, area) => ground.spansNear('conduit', area),
  wishes(ground, key): Spot[][] {
    const link = ground.link(key);
    if (!link || !hasJunction(ground, link)) return [];
    const centres = ground.endsOf(link).map(({ place }) => centreOf(place.box));
    const middle = centres.reduce((mean, centre, index) => between(mean, centre, 1 / (index + 1)));
    const spots = [0, 40, 80, 130, 190, 260].flatMap((reach) =>
      (reach ? compass(12) : compass(1)).flatMap((way) => {
        const root = step(middle, way, reach);
        // Room for its legs to part is worth a move, but it can do with less.
        return [2.6, 1.3].map((room) => ({
          root,
          boxes: [boxAround(root, room * JUNCTION)],
          cost: reach / 50 + 2 / room,
        }));
      }),
    );
    return [spots];
  },
  obstacles: allOfIslands,
});

export function junctionOf(ground: Ground, link: ViewLink): Point | undefined {
  return hasJunction(ground, link) ? junctions.spotsOf(ground, link.id)[0]?.root : undefined;
}
