import MessageSquare from '@lucide/svelte/icons/message-square-quote';
import Pencil from '@lucide/svelte/icons/pencil-line';
import { addFrame } from '../../shared/edits/add';
import { updateElements } from '../../shared/edits/update';
import type { CommandId } from '../../shared/ipc/command-ids';
import { isIdOf, type FrameId } from '../../shared/model/ids';
import { containerOf } from '../../shared/model/lookup';
import type { Frame } from '../../shared/model/places';
import { isReal } from '../../shared/model/real-world';
import { passageSchema } from '../../shared/model/story';
import { findOwner, type OwnerId } from '../../shared/model/texts';
import { keyOfPart, partsOf } from '../../shared/views/manuscript';
import { startNaming } from '../canvas/adding';
import { currentFrame, currentNode } from '../canvas/current';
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

function addJoined(frame: Frame): void {
  const edit = addFrame(containerOf(frame), { position: frame.position }, frame.id);
  startNaming(session.dispatch(edit).select?.[0]);
}

function moreTexts(id: OwnerId, open: (key: string) => void): MenuItem[] {
  const owner = findOwner(session.map, id);
  const texts = (owner ? partsOf(owner) : [])
    .filter(({ optional }) => optional)
    .map(({ key, label }) => ({ label, icon: Pencil, run: () => open(key) }));
  if (!id || !isIdOf('frames', id)) return texts;
  return [
    { label: 'Cued passage', icon: MessageSquare, run: () => addPassage(id, open) },
    ...texts,
  ];
}

function moreElements(): MenuItem[] {
  const frame = currentFrame();
  const frameWord = isReal(session.map, currentNode()) ? 'area' : 'frame';
  const added = COMMANDS.map(commandById)
    .filter((command) => !whyNot(command))
    .map((command) => ({
      label: command.title.toLowerCase().replace('add', 'New').replace('frame', frameWord),
      icon: command.icon,
      run: () => runCommand(command),
    }));
  if (!frame) return added;
  const label = `Next ${frameWord}, joined to this`;
  return [{ label, icon: ELEMENT_ICONS.barriers, run: () => addJoined(frame) }, ...added];
}

/** `open` shows a part, though it is empty, and puts the cursor there. */
export function additionsTo(id: OwnerId, open: (key: string) => void): MenuItem[] {
  return [
    ...moreTexts(id, open).map((item) => ({ ...item, group: 'texts' })),
    ...moreElements().map((item) => ({ ...item, group: 'elements' })),
  ];
}
