import { isIdOf, type ElementId, type FrameId, type NodeId } from '../../model/ids';
import { mask, plainName } from '../../text/escapes';
import { findNamed, unwrap, withoutMarkup } from '../names';
import { headingKey } from '../obsidian';
import type { Bullet } from './bullets';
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
    draft.report.push({ kind: 'guessed', cause: 'Names that several frames share', line, message });
  }
  if (frame) return { frame };
  const [, address = raw] = /^\[\[([^|]*?)(?:\\?\|.*)?\]\]$/.exec(raw) ?? [];
  const id = findAddress(draft, address);
  if (id && isIdOf('frames', id)) return { frame: id };
  return id && isIdOf('nodes', id) ? entranceOf(draft.regionOf.get(id)) : undefined;
}

/** What a link leads to by a heading as it was written, or by a note's file name. */
export function findAddress({ addresses, madeAt }: Draft, address: string): ElementId | undefined {
  const [note = '', ...headings] = address.split('#').map((part) => part.trim());
  const file = note.replace(/^(?:\.{0,2}\/)+|\.md$/gi, '');
  const spellings = [file, file.replace(/^.*\//, '')].flatMap((each) => [
    `${each}#${headings.at(-1)}`,
    each,
  ]);
  const line = (note ? spellings : headings.slice(-1))
    .map((each) => addresses.get(headingKey(each)))
    .find(Boolean);
  return line ? madeAt.get(line) : undefined;
}

export function targetOf(
  draft: Draft,
  place: Place,
  { to, line }: Bullet,
  raw: string,
): Target | undefined {
  return to ? { frame: to } : findTarget(draft, place, raw, line);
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
