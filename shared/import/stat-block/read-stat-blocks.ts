import { fail, ok, type Result } from '../../base/result';
import type { Dice } from '../../dice/dice';
import { parseFormula, rollFormula } from '../../dice/formula';
import { GONE, type Edit } from '../../edits/edit';
import { create } from '../../model/create';
import type { FrameId } from '../../model/ids';
import { withTraitsInFields } from '../../model/traits';
import { levelRolled } from '../../rules/levels';
import { readLabelled } from './labelled';
import { splitEntries, splitParts, type Part } from './parts';
import type { StatBlock } from './stat-block';
import { isNamedOneLiner, readBareArtifacts, readOneLiners } from './unlabelled';

const MAX_STAT_BLOCK_LENGTH = 100_000;
const MAX_STAT_BLOCKS = 200;

/** A one-liner may have a label or two in it, but never the ones that a full block has. */
function isFull(parts: readonly Part[]): boolean {
  return parts.some(({ kind }) => ['level', 'motive', 'effect'].includes(kind));
}

function standsAlone(paragraph: string): boolean {
  const parts = splitParts(paragraph);
  return isNamedOneLiner(parts[0]?.text ?? '') && !isFull(parts);
}

/** Full blocks, and any one-liners that blank lines set apart from them. */
function readFull(text: string): StatBlock[] {
  const paragraphs = text.trim().split(/\n{2,}/);
  const blocks = paragraphs.filter((each) => !standsAlone(each)).join('\n\n');
  return [
    ...splitEntries(splitParts(blocks)).map(readLabelled),
    ...paragraphs.filter(standsAlone).flatMap((each) => readOneLiners(each.split('\n'))),
  ];
}

function readAnyLayout(text: string): StatBlock[] {
  const parts = splitParts(text);
  const lines = text.split('\n').filter(Boolean);
  const oneLiners = readOneLiners(lines);
  if (isFull(parts) || (oneLiners.length === 0 && parts.length > 2)) return readFull(text);
  const artifacts = readBareArtifacts(lines);
  if (artifacts.length > 0) return artifacts;
  if (oneLiners.length > 0) return oneLiners;
  const short = readLabelled(parts);
  return short.fields.level === undefined ? [] : [short];
}

/** A creature's motive goes in its own field. An item keeps its formula beside the level rolled from it. */
function completed(block: StatBlock, dice: Dice): StatBlock {
  if (block.collection !== 'items') return { ...block, fields: withTraitsInFields(block.fields) };
  const formula = parseFormula(block.fields.levelFormula ?? '');
  if (!formula.ok) return block;
  const level = levelRolled(rollFormula(dice, formula.value));
  return { ...block, fields: { ...block.fields, level } };
}

/** The creatures, cyphers and artifacts in pasted text. Every word of it is kept in some field. */
export function readStatBlocks(pasted: string, dice: Dice): Result<StatBlock[]> {
  if (pasted.length > MAX_STAT_BLOCK_LENGTH) {
    return fail(`Paste at most ${MAX_STAT_BLOCK_LENGTH} characters at a time.`);
  }
  const lines = pasted.replace(/[\u00ad\u200b]/g, '').split(/\r\n?|\n/);
  const blocks = readAnyLayout(lines.map((line) => line.replace(/\s+/g, ' ').trim()).join('\n'));
  if (blocks.length > MAX_STAT_BLOCKS)
    return fail(`Paste at most ${MAX_STAT_BLOCKS} entries at a time.`);
  return blocks.length > 0
    ? ok(blocks.map((block) => completed(block, dice)))
    : fail('No level was found. A stat block has one, as “Level: 4”, “4 (12)” or “Name: level 4”.');
}

export function addStatBlocks(blocks: StatBlock[], frame: FrameId): Edit {
  return {
    label: 'Paste stat block',
    apply(map, before) {
      if (!before.frames[frame]) return GONE;
      return {
        select: blocks.map(
          ({ collection, fields }) => create(map, collection, { ...fields, frame }).id,
        ),
      };
    },
  };
}
