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

export function verticeWorks(vertice: Vertice): boolean {
  return !vertice.rumoured && !vertice.variants.includes('broken');
}

/** The frame that a vertice delivers travellers into, if it lets them in at all. */
export function arrivalFrame(vertice: Vertice): FrameId | undefined {
  if (!verticeWorks(vertice) || vertice.direction === 'out') return undefined;
  return vertice.arrivesAt ?? vertice.frame;
}

/** A meat drop has no body to go back to. A plug-in lets out only those who came by it. */
export function letsOut(vertice: Vertice): boolean {
  if (!verticeWorks(vertice) || vertice.direction === 'in') return false;
  return vertice.direction === 'out' || !vertice.variants.includes('meat-drop');
}
