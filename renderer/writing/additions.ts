import MessageSquare from '@lucide/svelte/icons/message-square-quote';
import Pencil from '@lucide/svelte/icons/pencil-line';
import { addFrame } from '../../shared/edits/add';
import { updateElements } from '../../shared/edits/update';
import type { CommandId } from '../../shared/ipc/command-ids';
import { isIdOf, type FrameId } from '../../shared/model/ids';
import { containerOf } from '../../shared/model/lookup';
import { kindWord } from '../../shared/model/real-world';
import { passageSchema } from '../../shared/model/story';
import { findOwner, type OwnerId } from '../../shared/model/texts';
import { keyOfPart, partsOf } from '../../shared/views/manuscript';
import { startNaming } from '../canvas/adding';
import { commandById, runCommand, whyNot } from '../commands/command';
import { ELEMENT_ICONS } from '../elements/element-options';
import { session } from '../session/session.svelte';
import type { MenuItem } from '../ui/types';

// What can be added to the adventure from where the cursor is.

const COMMANDS: readonly CommandId[] = [
  'add.frame',
  'add.creature',
  'add.item',
  'add.key',
  'add.vertice',
  'add.chapter',
  'add.node',
  'add.realPlace',
];

function addPassage(frame: FrameId, open: (key: string) => void): void {
  session.dispatch(
    updateElements(
      [frame],
      'Add cued passage',
      ({ passages }) => void passages.push(passageSchema.parse({})),
    ),
  );
  open(
    keyOfPart(frame, ['passages', (session.map.frames[frame]?.passages.length ?? 0) - 1, 'cue']),
  );
}

function addJoined(id: FrameId): void {
  const frame = session.map.frames[id];
  if (frame)
    startNaming(
      session.dispatch(addFrame(containerOf(frame), { position: frame.position }, id)).select?.[0],
    );
}

/** `open` shows a part, though it is empty, and puts the cursor there. */
export function additionsTo(id: OwnerId, open: (key: string) => void): MenuItem[] {
  const owner = findOwner(session.map, id);
  const texts = (owner ? partsOf(owner) : [])
    .filter(({ optional }) => optional)
    .map(({ key, label }) => ({ label, icon: Pencil, run: () => open(key) }));
  const passage =
    id && isIdOf('frames', id)
      ? [{ label: 'Cued passage', icon: MessageSquare, run: () => addPassage(id, open) }]
      : [];
  const joined =
    id && isIdOf('frames', id)
      ? [
          {
            label: `Next ${kindWord(session.map, id)}, joined to this`,
            icon: ELEMENT_ICONS.barriers,
            group: 'elements',
            run: () => addJoined(id),
          },
        ]
      : [];
  const elements = COMMANDS.map(commandById)
    .filter((command) => !whyNot(command))
    .map((command) => ({
      label: command.title.replace(/^Add (.*)/, (_, what: string) => `New ${what.toLowerCase()}`),
      icon: command.icon,
      group: 'elements',
      run: () => runCommand(command),
    }));
  return [
    ...[...passage, ...texts].map((item) => ({ ...item, group: 'texts' })),
    ...joined,
    ...elements,
  ];
}
