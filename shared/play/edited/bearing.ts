import { isEqual, omit } from 'es-toolkit';
import { frameDrawing, linkDrawing, nodeDrawing } from '../../model/drawing';
import { PROSE_FIELDS } from '../../model/fields';
import { changedIds } from '../../model/lineage';
import { recordOf, type AtlasMap } from '../../model/map';

/** What a log can be about. */
export const PLAYED_WITH = [
  'nodes',
  'frames',
  'barriers',
  'conduits',
  'vertices',
  'keys',
  'occupants',
  'items',
] as const;

const WORDS_AND_LOOKS = [
  ...['name', 'position', 'environment', 'features', 'look', 'motive', 'knows', 'details'],
  ...['intrusions', 'pinned', ...PROSE_FIELDS],
  ...Object.keys({ ...nodeDrawing, ...frameDrawing, ...linkDrawing }),
];

function substanceOf(element: object | undefined): object | undefined {
  return element && omit({ ...element } as Record<string, unknown>, WORDS_AND_LOOKS);
}

/** Whether an edit could change what a log leads to. Typing and dragging cannot, and cost no replay. */
export function bearsOnPlay(before: AtlasMap, after: AtlasMap): boolean {
  return PLAYED_WITH.some((collection) => {
    const [then, now] = [recordOf(before, collection), recordOf(after, collection)];
    return changedIds(then, now).some(
      (id) => !isEqual(substanceOf(then[id]), substanceOf(now[id])),
    );
  });
}
