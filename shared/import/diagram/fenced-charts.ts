import { withoutMarkup } from '../../outline/names';
import { canBeMap } from './languages';

export interface FencedChart {
  text: string;
  /** The lines of its two fences, from 0. */
  start: number;
  end: number;
}

const OPENING = /^([ \t>]{0,20})(`{3,20}|~{3,20})[ \t]{0,20}\{?([\w-]*)[^`]*$/;
const CHART_WORDS = /^(?:mermaid|mmd|dot|gv|graphviz|)$/i;
const HEADING = /^ {0,3}(#{1,6})[ \t]+(\S.*)$/;
/** A heading that announces the chart, and names no place. */
const ANNOUNCES =
  /^(?:the |dungeon |room |area )?(?:maps?|diagrams?|(?:flow ?)?charts?|graphs?|layout|overview|connections|point ?crawl):?$/i;

/** The mark that will end the comment which is open after this line. */
function commentAfter(line: string, closer: string): string {
  for (const [mark] of line.matchAll(/%%|<!--|-->/g)) {
    if (closer) closer = mark === closer ? '' : closer;
    else if (mark !== '-->') closer = mark === '%%' ? mark : '-->';
  }
  return closer;
}

/** Calls for each line that is in no fence and no comment, and gives the charts. One in a comment makes nothing. */
export function fencedCharts(
  lines: readonly string[],
  onProse?: (line: string, at: number) => void,
): FencedChart[] {
  const charts: FencedChart[] = [];
  let closer = '';
  for (let start = 0; start < lines.length; start++) {
    const line = lines[start] ?? '';
    const [, margin = '', fence, word = ''] = (closer ? undefined : OPENING.exec(line)) ?? [];
    if (!fence) {
      if (!closer) onProse?.(line, start);
      closer = commentAfter(line, closer);
      continue;
    }
    const bare = (each = ''): string =>
      margin.includes('>') ? each.replace(/^[ \t>]+/, '') : each;
    let end = start + 1;
    while (end < lines.length && !bare(lines[end]).trimStart().startsWith(fence)) end++;
    const text = CHART_WORDS.test(word)
      ? lines
          .slice(start + 1, end)
          .map(bare)
          .join('\n')
      : '';
    if (canBeMap(text)) charts.push({ text, start, end });
    start = end;
  }
  return charts;
}

export interface NoteApart {
  /** The note with blank lines where its charts were, so that the rest keep their numbers. */
  prose: string;
  /** Sections that are there for a chart, and are no place. */
  asides: string[];
  /** For each chart, the heading that it stands under. */
  headings: (string | undefined)[];
  title: string;
}

export function takeApart(lines: readonly string[], charts: readonly FencedChart[]): NoteApart {
  const found: { at: number; depth: number; text: string }[] = [];
  fencedCharts(lines, (line, at) => {
    const [, marks, text] = HEADING.exec(line) ?? [];
    if (marks && text) found.push({ at, depth: marks.length, text: withoutMarkup(text).trim() });
  });
  const rest = [...lines];
  for (const { start, end } of charts) rest.fill('', start, end + 1);

  const asides: string[] = [];
  const names = new Map<number, string | undefined>();
  let next = 0;
  const headings = charts.map(({ start }) => {
    while ((found[next]?.at ?? Infinity) < start) next++;
    const [above, below] = [found[next - 1], found[next]];
    if (!above || above.depth === 1) return undefined;
    if (names.has(next)) return names.get(next);
    const end = below?.at ?? rest.length;
    const body = rest
      .slice(above.at + 1, end)
      .join('\n')
      .trim();
    const isAnnounced = ANNOUNCES.test(above.text);
    // Pictures are brought by the outline.
    const isAside = isAnnounced && (below?.depth ?? 0) <= above.depth && !body.includes('![');
    if (isAside) {
      asides.push(`**${above.text}**`, body);
      rest.fill('', above.at, end);
    }
    const outer = found
      .slice(Math.max(0, next - 200), next)
      .findLast(({ depth }) => depth < above.depth);
    const name = !isAside ? above.text : outer?.depth === 1 ? undefined : outer?.text;
    return names.set(next, name).get(next);
  });
  const title = found.find(({ depth }) => depth === 1)?.text ?? '';
  return { prose: rest.join('\n'), asides, headings, title };
}
