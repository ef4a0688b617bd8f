import { enablePatches, produceWithPatches, type Patch } from 'immer';
import { MAX_ELEMENTS, MAX_FRAMES } from '../base/limits';
import { freezeMap } from '../model/freeze';
import { COLLECTIONS, type ElementId } from '../model/ids';
import { noteLineage } from '../model/lineage';
import { elementCount, type AtlasMap } from '../model/map';
import { namingChanges, noteNamedAlike } from '../model/naming';
import { relinkedOwners } from '../model/relink';
import { putOwners } from '../model/texts';
import { faultOfElement, faultOfHeader } from '../model/validity';

enablePatches();

/** What an edit has to say beside changing the draft. */
export type EditNote = { refused: string } | { select: ElementId[] };

export interface Edit {
  /** For Undo: “Add frame”. */
  label: string;
  /** Edits with the same key that follow each other closely make one undo step. */
  mergeKey?: string;
  /** A merged edit starts again from the map before the first of them, as if that one never was. */
  supersedes?: boolean;
  /** It puts a whole other map in place, whose links mean what they say there. */
  replacesMap?: boolean;
  /** Change `map`, a draft. Search `before`, the same map frozen, where lookups are quick. */
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- most edits return nothing
  apply(map: AtlasMap, before: AtlasMap): EditNote | undefined | void;
}

export interface EditOutcome {
  /** The very same map where the edit was refused or changed nothing. */
  map: AtlasMap;
  refused?: string;
  /** What the edit made, for the GM to go on with. */
  select?: ElementId[];
}

export function refuse(reason: string): EditNote {
  return { refused: reason };
}

export const GONE = refuse('That is no longer on the map.');

/** Whatever an edit leaves must be something that the file can hold and that opens again. */
function faultOfChanges(before: AtlasMap, map: AtlasMap, patches: Patch[]): string | undefined {
  const changed = new Set<ElementId>();
  let headerChanged = false;
  for (const { op, path } of patches) {
    if (!COLLECTIONS.some((collection) => collection === path[0])) headerChanged = true;
    // The second step of a path into a collection is an id. New elements were parsed when made.
    else if (path.length > 2 || (path.length === 2 && op === 'replace'))
      changed.add(path[1] as ElementId);
  }
  for (const id of changed) {
    const fault = faultOfElement(map, id);
    if (fault) return fault;
  }
  if (map.lastId !== before.lastId) {
    const size = elementCount(map);
    if (size > MAX_FRAMES && Object.keys(map.frames).length > MAX_FRAMES)
      return `A map holds at most ${MAX_FRAMES.toLocaleString('en')} frames.`;
    if (size > MAX_ELEMENTS)
      return `A map holds at most ${MAX_ELEMENTS.toLocaleString('en')} elements.`;
  }
  return headerChanged ? faultOfHeader(map) : undefined;
}

function noteChanges(before: AtlasMap, map: AtlasMap, patches: Patch[]): void {
  for (const collection of COLLECTIONS) {
    const ids = patches.filter(({ path }) => path[0] === collection).map(({ path }) => path[1]);
    // A collection that was replaced whole has no id in its path.
    if (ids.length > 0 && ids.every((id) => typeof id === 'string'))
      noteLineage(map[collection], before[collection], [...new Set(ids)]);
  }
}

/** Every edit goes through here, so none can break a link or make it lead elsewhere. */
function withLinksKept(before: AtlasMap, after: AtlasMap, patches: Patch[]): AtlasMap {
  const changes = namingChanges(before, after);
  if (!changes) {
    noteNamedAlike(before, after);
    return after;
  }
  const owners = relinkedOwners(before, after, changes);
  if (owners.length === 0) return after;
  const [map, respellings] = produceWithPatches(after, (draft) => putOwners(draft, owners));
  noteChanges(before, map, [...patches, ...respellings]);
  return map;
}

export function applyEdit(before: AtlasMap, edit: Edit): EditOutcome {
  const said: { note?: EditNote } = {};
  const [map, patches] = produceWithPatches(freezeMap(before), (draft) => {
    said.note = edit.apply(draft, before) ?? undefined;
  });
  if (said.note && 'refused' in said.note) return { map: before, refused: said.note.refused };
  // Within another edit immer freezes nothing, and then every link would index the map anew.
  freezeMap(map);
  const refused = faultOfChanges(before, map, patches);
  if (refused) return { map: before, refused };
  noteChanges(before, map, patches);
  return { map: edit.replacesMap ? map : withLinksKept(before, map, patches), ...said.note };
}

/** An edit that needs to know what the one before it made: the map so far, and the new ids. */
export type NextEdit = (map: AtlasMap, made: ElementId[]) => Edit;

/** Several edits as one undo step. If one is refused, all are. */
export function inOneStep(label: string, edits: readonly (Edit | NextEdit)[]): Edit {
  return {
    label,
    apply(map, before) {
      let outcome: EditOutcome = { map: before };
      let select: ElementId[] | undefined;
      for (const edit of edits) {
        outcome = applyEdit(
          outcome.map,
          typeof edit === 'function' ? edit(outcome.map, select ?? []) : edit,
        );
        if (outcome.refused) return refuse(outcome.refused);
        select = outcome.select ?? select;
      }
      Object.assign(map, outcome.map);
      return select && { select };
    },
  };
}
