import {
  DIRECTIONS,
  sideOf,
  type Barrier,
  type Conduit,
  type ConduitEnd,
  type Vertice,
} from '../model/links';
import type { AtlasMap } from '../model/map';
import { barrierLevel, endLevel, verticeLevel } from '../rules/levels';
import { conduitWorks, isBroken } from '../rules/transit';
import { obstacleAt } from '../rules/ways/link-ways';
import { conduitWeight, rulesetGuards } from '../rulesets/active';
import { dashOf } from './gm-places';
import { tagOf, those, type Tag, type ViewLink } from './map-view';
import type { SymbolName } from './symbol-names';
import { conduitEnd, verticeEnds } from './view-parts';

export function barrierItem(map: AtlasMap, barrier: Barrier): ViewLink {
  const directions = barrier.oneWay ? (['forward'] as const) : DIRECTIONS;
  const sides = directions.map((direction) => sideOf(barrier, direction));
  const hidden = sides.filter((side) => side.hidden).length;
  const symbols = [
    ...new Set(sides.map(({ state }) => state)),
    ...those<SymbolName>({
      soulstealing: sides.some((side) => side.soulstealing),
      hazard: sides.some((side) => side.hazard),
      guarded: sides.some((side) => side.guarded) || rulesetGuards(map, barrier),
      damaged: barrier.damaged,
      glitch: barrier.glitch,
      transparent: sides.some((side) => side.transparent),
      hidden: hidden > 0 && hidden < sides.length,
      moving: barrier.mobile,
      timed: barrier.condition,
    }),
  ];
  const levels = directions
    .toReversed()
    .filter(
      (direction) => !obstacleAt(barrier, direction) && sideOf(barrier, direction).state !== 'open',
    )
    .map((direction) => barrierLevel(map, barrier, direction));
  return {
    kind: 'barrier',
    id: barrier.id,
    ends: [
      { place: barrier.from, arrow: false },
      { place: barrier.to, arrow: barrier.oneWay },
    ],
    dash: dashOf({ hidden: hidden > 0, rumoured: barrier.rumoured }),
    tag: tagOf(symbols, [...new Set(levels)]),
  };
}

const BEYOND = { unexplored: '', bundle: 'many', random: 'random' } as const;

function endTag(map: AtlasMap, { discriminator }: Conduit, end: ConduitEnd, index: number): Tag {
  const symbols = those<SymbolName>({
    locked: end.lock,
    soulstealing: end.lock?.soulstealing,
    guarded: end.lock?.guarded,
    hazard: end.hazard,
    hidden: end.hidden,
  });
  const level = end.lock?.level ?? endLevel(map, end);
  const role = index === discriminator?.pass ? 'pass' : index === discriminator?.fail ? 'fail' : '';
  const words = [role, level === undefined ? end.label || BEYOND[end.beyond] : '']
    .filter(Boolean)
    .join(': ');
  return tagOf(symbols, level === undefined ? [] : [level], words ? [words] : []);
}

export function conduitItem(map: AtlasMap, conduit: Conduit): ViewLink {
  const symbols = those<SymbolName>({
    discriminator: conduit.discriminator,
    destroyed: conduit.destroyed,
    damaged: conduit.damage ?? conduit.kinked,
    timed: conduit.intermittent || conduit.temporary || conduit.condition,
  });
  const weight = conduitWeight(map, conduit);
  return {
    kind: 'conduit',
    id: conduit.id,
    ends: conduit.ends.map((end, index) => conduitEnd(end, endTag(map, conduit, end, index))),
    dash: dashOf({ hidden: conduit.hidden, rumoured: !conduitWorks(conduit) }),
    ...(symbols.length > 0 && { tag: tagOf(symbols) }),
    ...(weight && { weight: 0.5 + 1.75 * weight }),
  };
}

export function verticeItem(map: AtlasMap, vertice: Vertice): ViewLink {
  const has = (...variants: Vertice['variants']): boolean =>
    variants.some((variant) => vertice.variants.includes(variant));
  const symbols = those<SymbolName>({
    locked: vertice.lock,
    damaged: has('broken', 'attenuated'),
    glitch: has('faulty'),
    hazard: has('meat-drop', 'plug-in', 'recording'),
    timed: has('slow', 'intermittent'),
    moving: has('mobile', 'mobile-frame', 'no-real-side'),
    ejects: has('random-destination') || vertice.arrivesAt,
    guarded: has('guarded'),
  });
  return {
    kind: 'vertice',
    id: vertice.id,
    ends: verticeEnds(vertice, symbols, [verticeLevel(map, vertice)]),
    dash: dashOf({ hidden: vertice.hidden, rumoured: vertice.rumoured || isBroken(vertice) }),
  };
}
