import { applyEdit, inOneStep, refuse, type Edit } from '../../edits/edit';
import type { FrameId } from '../../model/ids';
import type { AtlasMap } from '../../model/map';
import { usualRecipe } from '../options';
import { themeNamed } from '../themes';
import { jobFor, type ConvertOptions } from './job';
import { newLooks } from './looks';
import { rewrite } from './rewrite';
import { convertibleFrames } from './scope';

export const NOTHING_TO_CONVERT =
  'Only imported frames can be converted, once each, and not while they are pinned.';

/** Turns another game's rooms, with all that is in them, into frames of the datasphere. */
export function convert(ids: readonly FrameId[], options: ConvertOptions = {}): Edit {
  const label = 'Convert to datasphere';
  return {
    label,
    apply(map, before) {
      const frames = convertibleFrames(before, ids);
      if (frames.length === 0) return refuse(NOTHING_TO_CONVERT);
      const job = jobFor(before, frames, options);
      const theme = themeNamed(options.theme ?? '');
      const rolling = { seed: job.seed, recipe: { ...usualRecipe(false, options.tables), theme } };
      return inOneStep(label, [...newLooks(job, rolling), rewrite(job, rolling)]).apply(
        map,
        before,
      );
    },
  };
}

/** The same for a whole map that is not open yet. One with nothing to convert is given back. */
export function convertMap(map: AtlasMap, options?: ConvertOptions): AtlasMap {
  const ids = Object.values(map.frames).map(({ id }) => id);
  return applyEdit(map, convert(ids, options)).map;
}
