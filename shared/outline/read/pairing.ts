import { repeatCounter } from '../../base/repeats';
import type { FrameId } from '../../model/ids';
import type { Fields } from '../attribute';

/** A link as one frame wrote it. */
export interface Mention {
  from: FrameId;
  line: number;
  fields: Fields;
}

/**
 * Gathers the mentions that are one link: among those with the same key, each frame's first
 * mention goes with the others' first, its second with their second.
 */
export function pairUp<M extends Mention>(mentions: M[], keyOf: (mention: M) => string): M[][] {
  const nthOf = repeatCounter();
  const links = new Map<string, M[]>();
  for (const mention of mentions) {
    const key = `${keyOf(mention)} ${String(mention.fields.link)}`;
    const nth = nthOf(`${key} ${mention.from}`);
    const link = links.get(`${key} ${nth}`);
    if (link) link.push(mention);
    else links.set(`${key} ${nth}`, [mention]);
  }
  return [...links.values()];
}

export function firstLine(link: Mention[]): number {
  return link.reduce((least, { line }) => Math.min(least, line), Infinity);
}

/** The fields of the link as a whole. Where two frames give it different words, both are kept. */
export function sharedFields(link: Mention[]): Fields {
  const shared: Fields = {};
  for (const { fields } of link) {
    for (const [field, value] of Object.entries(fields)) {
      const before = shared[field];
      const isProse = ['name', 'notes', 'readAloud', 'rumour', 'condition'].includes(field);
      if (before === undefined) shared[field] = value;
      else if (isProse && before !== value) {
        shared[field] = [before, value].join(field === 'name' ? ' / ' : '\n');
      }
    }
  }
  const { link: _link, wayBack: _wayBack, ...own } = shared;
  return own;
}
