import { holds, hull, inflate, overlaps, type Box } from '../geometry/boxes';
import { crossing, passage, type Segment } from '../geometry/lines';
import { TIP_CLEARANCE, type Choice, type Spot } from './spots';
import type { Solid } from './terrain';

const MARGIN = 2;
/** What is given up, from least to worst, when no spot is wholly free. */
const COST = { border: 1, crossedLine: 2, near: 3, coveredLine: 6, label: 40, solid: 60 } as const;

export interface Surroundings {
  solids: Solid[];
  /** The lines of other links. */
  lines: Segment[];
  /** The spots that were taken before this one's turn, in or near a box. */
  taken(box: Box): Spot[];
}

function costOfLabel(box: Box, spot: Spot, { solids, lines }: Surroundings): number {
  let cost = 0;
  for (const solid of solids) {
    if (!overlaps(solid.box, box)) continue;
    if (solid.kind === 'filled') cost += COST.solid;
    else if (!holds(solid.box, box) || !holds(inflate(solid.box, -1), spot.root))
      cost += COST.border;
  }
  for (const [a, b] of lines) if (passage(a, b, box)) cost += COST.coveredLine;
  return cost;
}

function costOfStub(stub: Segment, tip: Box | undefined, { solids, lines }: Surroundings): number {
  // A tip that almost touches another card looks attached to it.
  const isNear = ({ box, kind }: Solid): boolean =>
    kind === 'filled' &&
    !holds(inflate(box, 1), stub[0]) &&
    tip !== undefined &&
    overlaps(inflate(tip, TIP_CLEARANCE), box);
  const isHit = ({ box, kind }: Solid): boolean =>
    kind === 'filled' && !holds(inflate(box, 1), stub[0]) && passage(...stub, box) !== undefined;
  const crossed = lines.filter((line) => crossing(stub, line) !== undefined);
  return (
    solids.filter(isHit).length * COST.solid +
    solids.filter(isNear).length * COST.near +
    crossed.length * COST.crossedLine
  );
}

function covers(spot: Spot, { stub }: Spot): boolean {
  return !!stub && spot.labels.some(({ box }) => passage(...stub.line, inflate(box, MARGIN)));
}

function costOfSharing(spot: Spot, other: Spot): number {
  const isOverlaid = spot.labels.some((label) =>
    other.labels.some(({ box }) => overlaps(inflate(label.box, MARGIN), box)),
  );
  if (isOverlaid) return COST.label;
  if (covers(spot, other) || covers(other, spot)) return COST.coveredLine;
  const isCrossed =
    spot.stub && other.stub && crossing(spot.stub.line, other.stub.line) !== undefined;
  return isCrossed ? COST.crossedLine : 0;
}

function extentOf({ labels, root }: Spot): Box {
  return hull([root, ...labels.map(({ box }) => box)]);
}

/** The first spot that is free, or else the one that covers least. */
export function bestSpot({ spots }: Choice, around: Surroundings): Spot | undefined {
  let best: Spot | undefined;
  let lowest = Infinity;
  for (const spot of spots) {
    let cost = spot.stub ? costOfStub(spot.stub.line, spot.labels.at(-1)?.box, around) : 0;
    for (const { box } of spot.labels) cost += costOfLabel(inflate(box, MARGIN), spot, around);
    // Asking what is taken makes other links choose, so it comes last.
    if (cost >= lowest) continue;
    for (const other of around.taken(inflate(extentOf(spot), MARGIN)))
      cost += costOfSharing(spot, other);
    if (cost < lowest) [best, lowest] = [spot, cost];
    if (cost === 0) break;
  }
  return best;
}
