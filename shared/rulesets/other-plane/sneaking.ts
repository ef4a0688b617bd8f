import type { Passage } from '../../analysis/graph';
import type { Route } from '../../analysis/routes';
import { travelGraph } from '../../analysis/travel-graph';
import { isIdOf, type FrameId } from '../../model/ids';
import type { AtlasMap } from '../../model/map';
import { routeAmong } from '../route-among';
import { guardsOf, spriteNamed, type Guard } from './fields';
import { chanceAtOrUnder, MOVEMENTS, type Movement } from './hero';
import { statsOfSprite } from './sprites';

export interface Sneak {
  stealth: number;
  /** The runner and each sprite brought along: each gives every guard a roll. */
  travellers: number;
  /** How the leg into a frame is travelled. */
  movementInto(frame: FrameId | undefined): Movement;
}

/** Dearer than any route on which there is still a chance. */
const CERTAINLY_SEEN = 1e9;

/** The active guards on a barrier and in the frame beyond it. */
export function guardsMet(map: AtlasMap, { via, to }: Passage): Guard[] {
  const barrier = isIdOf('barriers', via) ? map.barriers[via] : undefined;
  return [...guardsOf(barrier), ...guardsOf(to.frame)].filter(({ latent }) => !latent);
}

function chanceOfLeg(map: AtlasMap, passage: Passage, sneak: Sneak): number {
  const stealth = sneak.stealth + MOVEMENTS[sneak.movementInto(passage.to.frame?.id)].stealth;
  return guardsMet(map, passage).reduce((chance, guard) => {
    const sprite = spriteNamed(map, guard.sprite);
    const spots = sprite ? chanceAtOrUnder(statsOfSprite(sprite).perception - stealth) : 0;
    return chance * (1 - spots) ** (guard.count * sneak.travellers);
  }, 1);
}

export function chanceUnseen(map: AtlasMap, { passages }: Route, sneak: Sneak): number {
  return passages.reduce((chance, passage) => chance * chanceOfLeg(map, passage, sneak), 1);
}

export function quietestRoute(
  map: AtlasMap,
  starts: readonly FrameId[],
  goals: readonly FrameId[],
  sneak: Sneak,
): Route | undefined {
  return routeAmong(map, starts, goals, (passage) => [
    Math.min(CERTAINLY_SEEN, -Math.log(chanceOfLeg(map, passage, sneak))),
    passage.actions,
  ]);
}

/** The frames in which runners can start. */
export function waysIn(map: AtlasMap): FrameId[] {
  const arrivals = travelGraph(map).origin.exits.flatMap(({ to }) =>
    to.frame ? [to] : to.exits.map((exit) => exit.to),
  );
  return arrivals.flatMap(({ frame }) => (frame ? [frame.id] : []));
}
