import type { Result } from '../../shared/base/result';
import { copyElements } from '../../shared/edits/copy';
import { deleteElements } from '../../shared/edits/delete';
import { insertFragment } from '../../shared/edits/insert-fragment';
import { parseProject } from '../../shared/file/parse-project';
import { projectOf } from '../../shared/file/project';
import { serialiseProject } from '../../shared/file/serialise-project';
import { editText } from '../../shared/ipc/menu';
import type { ElementId } from '../../shared/model/ids';
import { containerOf } from '../../shared/model/lookup';
import { allElements, type AtlasMap } from '../../shared/model/map';
import { outlineOf } from '../../shared/outline/write/write-markdown';
import { currentFrame, currentNode, pointerIn } from '../canvas/current';
import { offerRoom } from '../canvas/offer-room';
import { stage } from '../canvas/stage.svelte';
import { defineCommand, editing, type Command } from '../commands/command';
import { selected, some } from '../commands/targets';
import { pasteText } from '../import/paste-text';
import { invoke } from '../platform/bridge';
import { session } from '../session/session.svelte';

const FRAGMENT_TYPE = 'application/x-datasphere-atlas';

let waiting: AbortController | undefined;

/** A page reaches the clipboard only inside a clipboard event, so main is asked to send one. */
function withClipboard(action: 'copy' | 'paste', use: (data: DataTransfer) => void): void {
  waiting?.abort();
  waiting = new AbortController();
  const take = (event: ClipboardEvent): void => {
    if (!event.clipboardData) return;
    event.preventDefault();
    use(event.clipboardData);
  };
  document.addEventListener(action, take, { once: true, signal: waiting.signal });
  void invoke(editText, action);
}

function fragmentOf(ids: readonly ElementId[]): AtlasMap | undefined {
  const fragment = copyElements(session.map, ids);
  if (allElements(fragment).length > 0) return fragment;
  session.notify('A link is copied with the frames that it joins. Select those.');
  return undefined;
}

function copy(ids: readonly ElementId[], then?: () => void): void {
  const map = fragmentOf(ids);
  if (!map) return;
  withClipboard('copy', (data) => {
    data.setData(FRAGMENT_TYPE, serialiseProject(projectOf(map)));
    // Other programs get it as an outline.
    data.setData('text/plain', outlineOf({ map, forGm: true }).text);
    then?.();
  });
}

/** Frames go beside the selected frame or into the node. Other things go into the frame. */
function insert(fragment: AtlasMap, label: string, atPointer = false): void {
  const [first] = selected('frames');
  const frame = currentFrame() ?? (first && session.map.frames[first]);
  const hasFrames = Object.keys(fragment.frames).length > 0;
  const into = frame ? (hasFrames ? containerOf(frame) : frame.id) : currentNode();
  const hasNodes = Object.keys(fragment.nodes).length > 0;
  const near = atPointer ? pointerIn(hasNodes ? undefined : currentNode()) : undefined;
  const [made] = session.dispatch(insertFragment(fragment, { label, into, near })).select ?? [];
  if (!made) return;
  stage.camera?.keepInView(made);
  offerRoom();
}

function paste(data: DataTransfer): void {
  const own = data.getData(FRAGMENT_TYPE);
  if (own === '') return pasteText(data.getData('text/plain'));
  const read = parseProject(own);
  if (read.ok) insert(read.value.project.map, 'Paste', true);
  else session.notify(`The clipboard cannot be pasted. ${read.reason}`, { tone: 'warning' });
}

const chosen = (): Result<readonly ElementId[]> =>
  some(session.selection, 'Select something first.');
const at = (order: number): Pick<Command, 'menu' | 'contextMenu'> => ({
  menu: { name: 'Edit', order },
  contextMenu: order + 700,
});

export const commands: Command[] = [
  editing({
    id: 'edit.cut',
    title: 'Cut',
    shortcut: 'Mod+X',
    ...at(100),
    target: chosen,
    run: (ids) => copy(ids, () => session.dispatch({ ...deleteElements(ids), label: 'Cut' })),
  }),
  defineCommand({
    id: 'edit.copy',
    title: 'Copy',
    shortcut: 'Mod+C',
    scope: 'canvas',
    ...at(101),
    target: chosen,
    run: (ids) => copy(ids),
  }),
  editing({
    id: 'edit.paste',
    title: 'Paste',
    shortcut: 'Mod+V',
    ...at(102),

    run: () => withClipboard('paste', paste),
  }),
  editing({
    id: 'edit.duplicate',
    title: 'Duplicate',
    shortcut: 'Mod+D',
    ...at(103),
    target: chosen,
    run(ids) {
      const fragment = fragmentOf(ids);
      if (fragment) insert(fragment, 'Duplicate');
    },
  }),
];
