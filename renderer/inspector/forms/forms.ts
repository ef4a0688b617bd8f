import { collectionOf, idsOf, type Collection, type ElementId } from '../../../shared/model/ids';
import { isThing, type AtlasMap, type ElementOf } from '../../../shared/model/map';
import type { Control, Form } from '../field';
import { adventureSubject, partOf, selectionSubject, type Subject } from '../subject';
import { adventureForm, captionForm, planeForm, waiverForm } from './annotations';
import { barrierForm } from './barrier';
import { hidden, pinned, rumoured } from './common';
import { conduitForm } from './conduit';
import { itemForm, keyForm, occupantForm } from './contents';
import { frameForm, nodeForm } from './places';
import { chapterForm } from './story';
import { verticeForm } from './vertice';

export const FORMS: { [C in Collection]: Form<ElementOf<C>> } = {
  nodes: nodeForm,
  frames: frameForm,
  barriers: barrierForm,
  conduits: conduitForm,
  vertices: verticeForm,
  keys: keyForm,
  occupants: occupantForm,
  items: itemForm,
  chapters: chapterForm,
  captions: captionForm,
  planes: planeForm,
  waivers: waiverForm,
};

export type FilledForm = Record<keyof Form<never>, (Control | undefined)[]>;

function fill<T>({ usual, more }: Form<T>, subject: Subject<T> | undefined): FilledForm {
  return {
    usual: usual.map((field) => subject && field.control(subject)),
    more: more.map((field) => subject && field.control(subject)),
  };
}

function fillAs<C extends Collection>(
  collection: C,
  map: AtlasMap,
  ids: readonly ElementId[],
): FilledForm {
  // Ids of one collection name its elements, which the compiler cannot follow for any C.
  const subject = selectionSubject(map, idsOf(collection, ids)) as
    Subject<ElementOf<C>> | undefined;
  return fill<ElementOf<C>>(FORMS[collection], subject);
}

/** The form for a selection: the adventure's, that of one kind of element, or what all kinds share. */
export function formFor(map: AtlasMap, ids: readonly ElementId[]): FilledForm {
  const [kind, otherKind] = new Set(ids.map(collectionOf));
  if (!kind) return fill(adventureForm, adventureSubject(map));
  if (!otherKind) return fillAs(kind, map, ids);
  const all = selectionSubject(map, ids);
  const things = all && partOf(all, 'each', (element) => (isThing(element) ? element : undefined));
  return fill({ usual: [hidden, rumoured, pinned], more: [] }, things);
}
