import { drawFrames } from '../../shared/edits/drawing';
import type { FrameId } from '../../shared/model/ids';
import { dialogs } from '../session/dialogs.svelte';
import { session } from '../session/session.svelte';
import EmblemPicker from './EmblemPicker.svelte';

export async function chooseEmblem(ids: readonly FrameId[]): Promise<void> {
  const [first, ...others] = ids.flatMap((id) => session.map.frames[id] ?? []);
  if (!first) return;
  await dialogs.open(EmblemPicker, {
    frames: [first, ...others],
    onpick: (emblem: string | undefined) =>
      session.dispatch(drawFrames(ids, emblem ? 'Choose emblem' : 'Reset emblem', { emblem })),
  });
}
