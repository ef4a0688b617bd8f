import { EditorView } from '@codemirror/view';
import { keepPictures } from '../../shared/edits/pictures';
import { findPicture, type Prepared } from '../../shared/model/pictures';
import { pictureMarksIn, writePictureMark } from '../../shared/text/picture-marks';
import { isLine } from '../../shared/views/manuscript';
import { choosePictures, preparePictures } from '../elements/pictures';
import { session } from '../session/session.svelte';
import { insertBlock } from './formatting';
import { findPart, partAt } from './parts';
import type { Pen } from './pen';
import PictureInText from './PictureInText.svelte';
import { Embedded } from './widgets';

export function drawPicture(pen: Pen, from: number, to: number): void {
  const [mark] = pictureMarksIn(pen.state.sliceDoc(from, to));
  if (!mark) return;
  if (!findPicture(session.map.pictures, mark.source)) return pen.style(from, to, 'md-broken');
  pen.replaceWhole(
    from,
    to,
    new Embedded(PictureInText, { ...mark, length: to - from }, 'md-picture'),
  );
}

/** Scaling takes a moment, in which the GM may type on, or leave. */
async function addPictures(view: EditorView, coming: Promise<Prepared[]>): Promise<void> {
  const { key } = partAt(view.state).part;
  const prepared = await coming;
  if (prepared.length === 0) return;
  const placed = findPart(view.state, (part) => part.key === key);
  if (!placed || !view.dom.isConnected || isLine(placed.part))
    return session.notify('The picture was not added. Put the cursor in a text, and try again.', {
      tone: 'warning',
    });
  if (partAt(view.state).index !== placed.index)
    view.dispatch({ selection: { anchor: placed.to } });
  session.closeStep();
  // With the key of the typing that follows, both are one step to undo.
  if (session.dispatch({ ...keepPictures(prepared), mergeKey: key }).refused) return;
  const marks = prepared.map(({ id, caption }) =>
    writePictureMark({ caption, source: id, forPlayers: false }),
  );
  insertBlock(view, `${marks.join('\n\n')}\n`, { userEvent: 'input.type' });
  session.closeStep();
}

export function pickPictures(view: EditorView): void {
  void addPictures(view, choosePictures());
}

/** Any file but a text is taken for one, so that it is refused by name. */
function picturesAmong(data: DataTransfer | null): File[] {
  return [...(data?.files ?? [])].filter(({ name }) => !/\.(md|txt)$/i.test(name));
}

export const picturesByPasteOrDrop = EditorView.domEventHandlers({
  paste({ clipboardData }, view) {
    const files = picturesAmong(clipboardData);
    // A word processor puts a picture of the copied words beside them.
    const isText = clipboardData?.types.includes('text/rtf') && clipboardData.getData('text/plain');
    if (files.length === 0 || isText) return false;
    void addPictures(view, preparePictures(files));
    return true;
  },
  drop(event, view) {
    const files = picturesAmong(event.dataTransfer);
    if (files.length === 0) return false;
    const at = view.posAtCoords(event, false);
    const { part, to } = partAt(view.state, at);
    // Dropped on a heading, it goes in the text below.
    const anchor = isLine(part)
      ? (findPart(view.state, (each) => each.owner === part.owner && each.kind === 'text')?.to ??
        to)
      : view.state.doc.lineAt(at).to;
    view.dispatch({ selection: { anchor } });
    void addPictures(view, preparePictures(files));
    return true;
  },
});
