import type { FrameId } from '../model/ids';
import type { Conduit, ConduitEnd, Vertice } from '../model/links';

export function conduitWorks(conduit: Conduit): boolean {
  return !conduit.rumoured && !conduit.destroyed && !conduit.suppressed;
}

export function letsDepart(end: ConduitEnd): boolean {
  return end.flow !== 'arrival';
}

export function letsArrive(end: ConduitEnd): boolean {
  return end.flow !== 'departure';
}

export function isOneWay(conduit: Conduit): boolean {
  return conduit.ends.some((end) => end.flow !== 'both');
}

export const MOVES = ['arrival', 'departure'] as const;
export type Move = (typeof MOVES)[number];

export function isPlugIn(vertice: Vertice | undefined): boolean {
  return vertice?.variants.includes('plug-in') ?? false;
}

export function isBroken(vertice: Vertice): boolean {
  return vertice.variants.includes('broken');
}

/**
 * Whether a vertice is made to let travellers in, or out. A meat drop has no body to go back to. A
 * plug-in lets out only those who came by it.
 */
export function transcribes({ direction, variants }: Vertice, move: Move): boolean {
  if (direction !== 'both') return direction === (move === 'arrival' ? 'in' : 'out');
  return move === 'arrival' || !variants.includes('meat-drop');
}

/** The frame that a vertice delivers travellers into, if it lets them in at all. */
export function arrivalFrame(vertice: Vertice): FrameId | undefined {
  const works = !vertice.rumoured && !isBroken(vertice) && transcribes(vertice, 'arrival');
  return works ? (vertice.arrivesAt ?? vertice.frame) : undefined;
}
