import { seededDice } from '../../shared/dice/dice';
import { languageOf } from '../../shared/import/diagram/languages';
import { readStatBlocks } from '../../shared/import/stat-block/read-stat-blocks';
import { statFile } from '../../shared/import/stat-block/stat-file';
import { dialogs } from '../session/dialogs.svelte';
import { session } from '../session/session.svelte';
import { openImport } from './open-import';
import StatBlockDialog from './StatBlockDialog.svelte';

/** A frame's heading, a second node's, or the start of JSON or XML. A stat block may have one heading. */
const MAP_TEXT =
  /^\s{0,100}[{<]|^[ \t]{0,8}(?:###|[-*+•] ?(?:barrier|conduit|vertice|creature) ?:)/im;

/** Shows what pasted plain text would add: a stat block's entries, or else a map. */
export function pasteText(text: string): void {
  if (text.trim() === '') return session.notify('The clipboard holds no text to paste.');
  const hasFrames = Object.keys(session.map.frames).length > 0;
  const hasNode = /^[ \t]{0,8}##.{0,200}\((?:level|l) ?\d/im.test(text);
  const isMap = hasNode || MAP_TEXT.test(text) || languageOf(text) !== undefined;
  const mayBeStats = !isMap || statFile.recognises({ text, name: '' });
  if (hasFrames && mayBeStats && readStatBlocks(text, seededDice('')).ok) {
    void dialogs.open(StatBlockDialog, { pasted: text });
  } else void openImport({ name: '', text });
}
