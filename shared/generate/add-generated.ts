import { inOneStep, type Edit } from '../edits/edit';
import { insertFragment } from '../edits/insert-fragment';
import { updateHeader } from '../edits/update';
import type { AtlasMap } from '../model/map';

/** Adds a generated map beside what is there. An empty map takes its title and hook too. */
export function addGenerated(generated: AtlasMap): Edit {
  const label = 'Generate';
  return inOneStep(label, [
    (map) =>
      updateHeader(label, (header) => {
        if (Object.keys(map.frames).length > 0) return;
        header.title ||= generated.title;
        header.notes ||= generated.notes;
      }),
    insertFragment(generated),
  ]);
}
