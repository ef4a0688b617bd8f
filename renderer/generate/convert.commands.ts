import Paintbrush from '@lucide/svelte/icons/paintbrush';
import { fail, ok, type Result } from '../../shared/base/result';
import { isImported, reskin } from '../../shared/generate/reskin';
import type { FrameId } from '../../shared/model/ids';
import { framesOf } from '../../shared/model/lookup';
import { defineCommand, type Command } from '../commands/command';
import { selected } from '../commands/targets';
import { session } from '../session/session.svelte';
import { rollOptions } from './settings.svelte';

/** The imported frames among those selected or in selected nodes; with no selection, all of them. */
function framesToReskin(): Result<FrameId[]> {
  const { map, selection } = session;
  const chosen = [
    ...selected('frames').flatMap((id) => map.frames[id] ?? []),
    ...selected('nodes').flatMap((id) => framesOf(map, id)),
  ];
  const imported = (selection.length > 0 ? chosen : Object.values(map.frames)).filter(isImported);
  return imported.length > 0
    ? ok([...new Set(imported.map(({ id }) => id))])
    : fail('Select imported frames, or a node that holds some.');
}

export const commands: Command[] = [
  defineCommand({
    id: 'generate.convert',
    title: 'Reskin Imported Frames',
    icon: Paintbrush,
    menu: { name: 'Adventure', order: 30 },
    contextMenu: 320,
    target: framesToReskin,
    run(ids) {
      const { seed, tables } = rollOptions();
      session.dispatch(reskin(ids, seed, tables));
    },
  }),
];
