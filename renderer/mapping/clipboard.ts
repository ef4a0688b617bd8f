import { copyElements } from '../../shared/edits/copy';
import { deleteElements } from '../../shared/edits/delete';
import type { Edit } from '../../shared/edits/edit';
import { insertFragment } from '../../shared/edits/insert-fragment';
import { isStillCut, pasteCut, type Cut, type PastePlace } from '../../shared/edits/paste-cut';
import { parseProject } from '../../shared/file/parse-project';
import { projectOf } from '../../shared/file/project';
import { serialiseProject } from '../../shared/file/serialise-project';
import { editText } from '../../shared/ipc/menu';
import type { ElementId } from '../../shared/model/ids';
import { allOf, containerOf } from '../../shared/model/lookup';
import { allElements, type AtlasMap } from '../../shared/model/map';
import { outlineOf } from '../../shared/outline/write/write-markdown';
import { currentFrame, currentNode, pointerIn } from '../canvas/current';
import { offerRoom } from '../canvas/offer-room';
import { stage } from '../canvas/stage.svelte';
import { selected, selectedAlone } from '../commands/targets';
import { pictureDrop } from '../elements/picture-drop';
import { pasteText } from '../import/paste-text';
import { invoke } from '../platform/bridge';
import { session } from '../session/session.svelte';

const FRAGMENT_TYPE = 'application/x-datasphere-atlas';

let waiting: AbortController | undefined;
/** The clipboard of the event that is being answered. */
let atHand: DataTransfer | null = null;
/** The latest cut in this window, and what it put on the clipboard. */
let latestCut: (Cut & { text: string; load: number }) | undefined;

/** Whether the next clipboard event is one that a command has asked for. */
export function isClipboardAsked(): boolean {
  return waiting !== undefined;
}

/** Runs a command on the clipboard that an event has brought, so that it asks for no other. */
export function answerWith(clipboard: DataTransfer | null, command: () => void): void {
  atHand = clipboard;
  try {
    command();
  } finally {
    atHand = null;
  }
}

/** A page reaches the clipboard only inside a clipboard event, so main is asked to send one. */
function withClipboard(action: 'copy' | 'paste', use: (data: DataTransfer) => void): void {
  if (atHand) return use(atHand);
  waiting?.abort();
  waiting = new AbortController();
  const take = (event: ClipboardEvent): void => {
    waiting = undefined;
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

function put(ids: readonly ElementId[], then: (text: string) => void): void {
  const map = fragmentOf(ids);
  if (!map) return;
  withClipboard('copy', (data) => {
    const text = serialiseProject(projectOf(map));
    data.setData(FRAGMENT_TYPE, text);
    // Other programs get it as an outline.
    data.setData('text/plain', outlineOf({ map, forGm: true }).text);
    then(text);
  });
}

export function copy(ids: readonly ElementId[]): void {
  put(ids, () => (latestCut = undefined));
}

export function cut(ids: readonly ElementId[]): void {
  put(ids, (text) => {
    const before = session.map;
    session.dispatch({ ...deleteElements(ids), label: 'Cut' });
    latestCut = { before, after: session.map, text, load: session.loads };
  });
}

/** Frames go beside the selected frame or into the node. Other things go into the frame. */
function placeFor(fragment: AtlasMap, atPointer: boolean): PastePlace {
  const [first] = selected('frames');
  const frame = currentFrame() ?? (first && session.map.frames[first]);
  const hasFrames = allOf(fragment, 'frames').length > 0;
  const hasNodes = allOf(fragment, 'nodes').length > 0;
  return {
    into: frame ? (hasFrames ? containerOf(frame) : frame.id) : currentNode(),
    frame: frame?.id,
    near: atPointer ? pointerIn(hasNodes ? undefined : currentNode()) : undefined,
  };
}

function insert(edit: Edit): void {
  const [made] = session.dispatch(edit).select ?? [];
  if (!made) return;
  stage.camera?.keepInView(made);
  offerRoom();
}

export function duplicate(ids: readonly ElementId[]): void {
  const fragment = fragmentOf(ids);
  if (fragment)
    insert(insertFragment(fragment, { label: 'Duplicate', ...placeFor(fragment, false) }));
}

export function paste(): void {
  withClipboard('paste', (data) => {
    const own = data.getData(FRAGMENT_TYPE);
    const text = data.getData('text/plain');
    // A word processor offers a picture of its text too.
    if (own === '' && pictureDrop.isDragged(data) && !text.includes('\n'))
      return pictureDrop.drop(data, selectedAlone());
    if (own === '') return pasteText(text);
    const read = parseProject(own);
    if (!read.ok)
      return session.notify(`The clipboard cannot be pasted. ${read.reason}`, { tone: 'warning' });
    const fragment = read.value.project.map;
    const place = placeFor(fragment, true);
    const cutHere =
      latestCut?.text === own && latestCut.load === session.loads ? latestCut : undefined;
    insert(
      cutHere && isStillCut(session.map, cutHere)
        ? pasteCut(cutHere, place)
        : insertFragment(fragment, place),
    );
  });
}
