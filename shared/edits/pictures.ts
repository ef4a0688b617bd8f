import { roomBeside } from '../file/picture-room';
import type { ElementId } from '../model/ids';
import { findElement, isThing, type AtlasMap } from '../model/map';
import type { Pictures, Prepared } from '../model/pictures';
import { picturesShownIn } from '../model/shown-pictures';
import { writePictureMark } from '../text/picture-marks';
import { paragraphs } from '../text/spacing';
import { GONE, refuse, type Edit, type EditNote } from './edit';

/**
 * Within an edit: stores pictures in the draft, or gives the refusal to return. `fragment` is what
 * comes in with them.
 */
export function addPictures(
  map: AtlasMap,
  before: AtlasMap,
  pictures: Pictures,
  fragment?: AtlasMap,
): EditNote | undefined {
  const shown = picturesShownIn(before);
  const added = Object.entries(pictures).filter(([id]) => !shown[id]);
  if (added.length === 0) return undefined;
  const faultOfRoom = roomBeside(fragment ? [before, fragment] : [before]);
  const fault = faultOfRoom({ ...pictures, ...shown });
  if (fault) {
    const these = added.length === 1 ? 'that picture' : `those ${added.length} pictures`;
    return refuse(`There is no room for ${these}: ${fault}. Remove another first.`);
  }
  // Those whose marks are gone give up their room, so that pasting a mark back cannot overfill the file.
  const held = { ...pictures, ...before.pictures };
  map.pictures = faultOfRoom(held) ? { ...pictures, ...shown } : held;
  return undefined;
}

/** Goes in one step with the edit that puts their marks in a text. */
export function keepPictures(prepared: readonly Prepared[]): Edit {
  const pictures = Object.fromEntries(prepared.map(({ id, picture }) => [id, picture]));
  return {
    label: prepared.length === 1 ? 'Add picture' : 'Add pictures',
    apply: (map, before) => addPictures(map, before, pictures),
  };
}

/** Puts pictures at the end of a thing's notes, for the GM. */
export function showPicturesIn(id: ElementId, prepared: readonly Prepared[]): Edit {
  const { label, apply: keep } = keepPictures(prepared);
  const marks = prepared.map(({ id: source, caption }) =>
    writePictureMark({ caption, source, forPlayers: false }),
  );
  return {
    label,
    apply(map, before) {
      const thing = findElement(map, id);
      if (!isThing(thing)) return GONE;
      thing.notes = paragraphs([thing.notes, ...marks]);
      return keep(map, before) ?? { select: [id] };
    },
  };
}
