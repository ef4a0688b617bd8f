import {
  findOwner,
  putOwners,
  textAt,
  withText,
  type OwnerId,
  type TextPath,
} from '../model/texts';
import { GONE, type Edit } from './edit';

/** Replaces one text of an element, or of the adventure. */
export function writeText(id: OwnerId, path: TextPath, text: string, label: string): Edit {
  return {
    label,
    apply(map, before) {
      const owner = findOwner(before, id);
      const written = owner && textAt(owner, path);
      if (!owner || written === undefined) return GONE;
      if (written !== text) putOwners(map, [withText(owner, path, text)]);
    },
  };
}
