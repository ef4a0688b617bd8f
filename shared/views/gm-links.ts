import {
  DIRECTIONS,
  framesOfCrossing,
  isUnexplored,
  sideOf,
  type Barrier,
  type Conduit,
  type ConduitEnd,
  type Vertice,
} from '../model/links';
import type { AtlasMap } from '../model/map';
import { areaOf, frameOf, isReal } from '../model/real-world';
import { barrierLevel, endLevel, frameLevel, verticeLevel } from '../rules/levels';
import { conduitWorks, isBroken } from '../rules/transit';
import { obstacleAt } from '../rules/ways/link-ways';
import { conduitWeight, rulesetGuards } from '../rulesets/active';
import { dashOf } from './gm-places';
import { tagOf, those, type Tag, type ViewLink } from './map-view';
import type { SignName, SymbolName } from './symbol-names';
import { barrierEnds, conduitEnd, signsOf, verticeParts } from './view-parts';

/** A level is written only where it is not the one that a reader would assume. */
function unless(assumed: number | undefined, level: number | undefined): number[] {
  return level === undefined || level === assumed ? [] : [level];
}

export function barrierItem(map: AtlasMap, barrier: Barrier): ViewLink {
  const directions = barrier.oneWay ? (['forward'] as const) : DIRECTIONS;
  const sides = directions.map((direction) => sideOf(barrier, direction));
  const real = isReal(map, barrier.id);
  const hidden = sides.filter((side) => side.hidden).length;
  const states = [...new Set(sides.map(({ state }) => state))];
  const symbols = those<SymbolName>({
    open: states.length > 1 && states.includes('open'),
    soulstealing: !real && sides.some((side) => side.soulstealing),
    hazard: sides.some((side) => side.hazard),
    guarded: (!real && sides.some((side) => side.guarded)) || rulesetGuards(map, barrier),
    damaged: barrier.damaged,
    glitch: barrier.glitch,
    transparent: sides.some((side) => side.transparent),
    hidden: hidden > 0 && hidden < sides.length,
    moving: barrier.mobile,
    timed: barrier.condition,
  });
  const levels = directions
    .toReversed()
    .filter(
      (direction) => !obstacleAt(barrier, direction) && sideOf(barrier, direction).state !== 'open',
    )
    .map((direction) => ({
      own: barrierLevel(map, barrier, direction),
      assumed: frameLevel(map, framesOfCrossing(barrier, direction)[1]),
    }));
  const differs = levels.some(({ own, assumed }) => own !== assumed);
  return {
    kind: 'barrier',
    id: barrier.id,
    ends: barrierEnds(barrier),
    dash: dashOf({ hidden: hidden > 0, rumoured: barrier.rumoured }),
    signs: signsOf(states),
    tag: tagOf(symbols, differs ? [...new Set(levels.map(({ own }) => own))] : [], [barrier.name]),
    bends: barrier.bends,
  };
}

const BEYOND = { unexplored: '', bundle: 'many', random: 'random' } as const;

function endTag(map: AtlasMap, { discriminator }: Conduit, end: ConduitEnd, index: number): Tag {
  const symbols = those<SymbolName>({
    soulstealing: end.lock?.soulstealing,
    guarded: end.lock?.guarded,
    hazard: end.hazard,
    hidden: end.hidden,
  });
  const role = index === discriminator?.pass ? 'pass' : index === discriminator?.fail ? 'fail' : '';
  const beyond = isUnexplored(end) ? end.label || BEYOND[end.beyond] : '';
  return tagOf(symbols, unless(endLevel(map, end), end.lock?.level), [role, beyond]);
}

export function conduitItem(map: AtlasMap, conduit: Conduit): ViewLink {
  const { damage, kinked, intermittent, temporary, suppressed, discriminator } = conduit;
  const kinds = [damage ?? '', ...those({ kinked, intermittent, temporary, suppressed })];
  const weight = conduitWeight(map, conduit);
  return {
    kind: 'conduit',
    id: conduit.id,
    ends: conduit.ends.map((end, index) => ({
      ...conduitEnd(end),
      signs: those<SignName>({ locked: end.lock }),
      tag: endTag(map, conduit, end, index),
    })),
    dash: dashOf({ hidden: conduit.hidden, rumoured: !conduitWorks(conduit) }),
    signs: those<SignName>({ discriminator, destroyed: conduit.destroyed }),
    tag: tagOf(
      those<SymbolName>({ timed: conduit.condition }),
      [],
      [conduit.name, kinds.filter(Boolean).join(', '), discriminator?.test ?? ''],
    ),
    bends: conduit.bends,
    ...(weight && { weight: 0.25 + 0.375 * weight }),
  };
}

export function verticeItem(map: AtlasMap, vertice: Vertice): ViewLink {
  const kinds = vertice.variants.map((variant) => variant.replaceAll('-', ' '));
  const level = unless(vertice.frame && frameLevel(map, vertice.frame), verticeLevel(map, vertice));
  const notes = [...kinds, ...level.map((own) => `L${own}`)];
  return {
    kind: 'vertice',
    id: vertice.id,
    ...verticeParts(
      { ...vertice, frame: frameOf(map, vertice), standsIn: areaOf(map, vertice) },
      notes,
      those<SymbolName>({ ejects: vertice.arrivesAt }),
    ),
    dash: dashOf({ hidden: vertice.hidden, rumoured: vertice.rumoured || isBroken(vertice) }),
    signs: those<SignName>({ locked: vertice.lock }),
  };
}
