import Paintbrush from '@lucide/svelte/icons/paintbrush';
import { fail, ok, type Result } from '../../shared/base/result';
import { NOTHING_TO_CONVERT } from '../../shared/generate/convert/convert';
import { convertibleFrames } from '../../shared/generate/convert/scope';
import type { FrameId } from '../../shared/model/ids';
import { allOf, framesOf } from '../../shared/model/lookup';
import { defineCommand, type Command } from '../commands/command';
import { selected } from '../commands/targets';
import { dialogs } from '../session/dialogs.svelte';
import { session } from '../session/session.svelte';
import ConvertDialog from './ConvertDialog.svelte';

/** Among the frames that are selected or in selected nodes; with no selection, among all. */
function framesToConvert(): Result<FrameId[]> {
  const { map, selection } = session;
  const within =
    selection.length > 0
      ? selected('nodes').flatMap((id) => framesOf(map, id))
      : allOf(map, 'frames');
  const frames = convertibleFrames(map, [...selected('frames'), ...within.map(({ id }) => id)]);
  return frames.length > 0 ? ok(frames.map(({ id }) => id)) : fail(NOTHING_TO_CONVERT);
}

export const commands: Command[] = [
  defineCommand({
    id: 'generate.convert',
    title: 'Convert to Datasphere…',
    icon: Paintbrush,
    menu: { name: 'Adventure', order: 30 },
    contextMenu: 320,
    target: framesToConvert,
    run: (ids) => dialogs.open(ConvertDialog, { ids }),
  }),
];
