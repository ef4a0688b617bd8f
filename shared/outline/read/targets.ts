import type { FrameId, NodeId } from '../../model/ids';
import { mask, plainName } from '../../text/escapes';
import { findNamed, unwrap, withoutMarkup } from '../names';
import { quoted, suggestName, type Draft, type Place, type Region } from './draft';

/** A frame, or a node that has none. */
export interface Target {
  frame?: FrameId;
  node?: NodeId;
}

/** A name may hold slashes of its own, so each of the first few is tried as the divider. */
const MAX_SLASHES = 4;

function entranceOf(region: Region | undefined): Target | undefined {
  if (region?.first) return { frame: region.first };
  return region?.node && { node: region.node.id };
}

function findQualified(draft: Draft, raw: string): Target | undefined {
  const masked = mask(raw);
  let slash = masked.indexOf('/');
  for (let tries = 0; slash >= 0 && tries < MAX_SLASHES; tries++) {
    const region = findNamed(draft.regions, raw.slice(0, slash).trim());
    const name = raw.slice(slash + 1).trim();
    if (region?.node && name === '') return { node: region.node.id };
    const frame = region && findNamed(region.frames, name);
    if (frame) return { frame };
    slash = masked.indexOf('/', slash + 1);
  }
  return undefined;
}

function findExactly(draft: Draft, place: Place, raw: string): Target | undefined {
  const qualified = findQualified(draft, raw);
  if (qualified) return qualified;
  const near = place.region?.frames.find(raw);
  // A frame that shares its name with a node cannot mean itself.
  if (near && near !== place.frame?.id) return { frame: near };
  const region = draft.regions.find(raw);
  if (region) return entranceOf(region);
  return near && { frame: near };
}

export function findTarget(
  draft: Draft,
  place: Place,
  raw: string,
  line: number,
): Target | undefined {
  const target =
    findExactly(draft, place, raw) ??
    findExactly(draft, place, unwrap(raw)) ??
    findExactly(draft, place, withoutMarkup(raw));
  if (target) return target;

  const frame = findNamed(draft.frames, raw);
  if (frame && draft.frames.all(unwrap(raw)).length > 1) {
    const message = `Several nodes have a frame ${quoted(plainName(raw))}, and the first was taken. Write “Node / Frame” to choose.`;
    draft.report.push({ kind: 'guessed', line, message });
  }
  return frame && { frame };
}

export function unknownTarget(draft: Draft, raw: string): string {
  const name = unwrap(raw);
  if (name === '') return 'This link names no target.';
  const unknown = `No frame or node is called ${quoted(plainName(name))}.`;
  const slash = mask(name).indexOf('/');
  if (slash < 0) return unknown + suggestName(draft, draft.places, name);

  const nodeName = name.slice(0, slash).trim();
  const region = findNamed(draft.regions, nodeName);
  return region
    ? unknown + suggestName(draft, region.frames, name.slice(slash + 1))
    : unknown + suggestName(draft, draft.regions, nodeName);
}
