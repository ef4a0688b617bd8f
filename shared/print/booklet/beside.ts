import { sumBy } from 'es-toolkit';
import type { Size } from '../../geometry/boxes';
import { lettersOf } from '../entries/words';
import type { Block, Section } from '../manuscript';
import { columnsOn, GUTTER, textAreaOf } from '../paper/style';

// What stands beside a node's map. Heights are guessed, since a little too much only makes the map's row taller.

/** In points. */
const TYPE = { letter: 3.85, line: 10.8, gap: 2.4, heading: 23, inset: 12, boxed: 19 };
/** Of the room beside a map: for the node's own text, and for entries too. */
const NARROWEST = { text: 105, entries: 140 };
const OVERHANG = 24;
/** A node that would take about this many pages needs all the room that one page has. */
const TIGHT = { least: 0.93, most: 1.35 };

function heightOf(blocks: readonly Block[], width: number): number {
  return sumBy(blocks, (block) => {
    switch (block.kind) {
      case 'prose':
      case 'rules':
      case 'step':
        return (
          TYPE.gap +
          TYPE.line * Math.ceil((lettersOf(block.runs) * TYPE.letter) / (width - TYPE.inset))
        );
      case 'frame':
      case 'topic':
        return TYPE.heading;
      case 'contents':
        return block.entries.length * (TYPE.line + TYPE.gap);
      case 'marked':
        return heightOf(block.blocks, width - TYPE.inset);
      case 'read-aloud':
        return 2 * TYPE.gap + heightOf(block.blocks, width - TYPE.inset);
      case 'box':
        return TYPE.boxed + heightOf(block.blocks, width - TYPE.inset);
      default:
        return Infinity;
    }
  });
}

/** About how much of a page these take, in its columns. */
export function depthOf(blocks: readonly Block[], paper: Size): number {
  const columns = columnsOn(paper);
  return heightOf(blocks, (textAreaOf(paper).width + GUTTER) / columns - GUTTER) / columns;
}

/** The section with its lead beside its map, and as much more as fits there: frames too, where that may save a page. */
export function besideMap(section: Section, paper: Size): Section {
  const { lead, blocks, map } = section;
  if (!map || lead.length === 0) return section;
  const page = textAreaOf(paper);
  const width = page.width - map.width - GUTTER / 2;
  let spare = map.height + OVERHANG - heightOf(lead, width);
  const pages = (map.height + depthOf(blocks, paper)) / page.height;
  const isTight = pages > TIGHT.least && pages < TIGHT.most;
  const set = { ...section, ...(isTight && { tight: 1 as const }) };
  if (width < NARROWEST.text || spare < 0) return set;
  const takesFrames = isTight && width >= NARROWEST.entries;
  let count = 0;
  for (const [index, block] of blocks.entries()) {
    spare -= heightOf([block], width);
    if (spare < 0 || (block.kind === 'frame' && !takesFrames)) break;
    if (block.kind !== 'frame') count = index + 1;
  }
  const moved = blocks.slice(0, count);
  // A map that grew would have those frames above it.
  const most = moved.some(({ kind }) => kind === 'frame') ? 1 : map.most;
  return {
    ...set,
    beside: true,
    map: { ...map, most },
    lead: [...lead, ...moved],
    blocks: blocks.slice(count),
  };
}
