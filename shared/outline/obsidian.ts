import { groupBy } from '../base/group-by';
import { tidy } from '../text/spacing';

// How Obsidian finds what `[[#Heading]]`, `[[#Outer#Inner]]` and `[[#^block]]` lead to.

export interface Heading {
  line: number;
  depth: number;
  heading: string;
}

export function headingKey(heading: string): string {
  return tidy(heading.replace(/[!"#$%&()*+,.:;<=>?@^`{|}~/[\]\\]/g, ' ')).toLowerCase();
}

/** Finds the heading that a path such as `#Outer#Inner` leads to: for each step, the next that is deeper. */
export function headingFinder<H extends Heading>(headings: H[]): (path: string) => H | undefined {
  const byKey = groupBy(headings, ({ heading }) => [headingKey(heading)]);
  return (path) => {
    let found: H | undefined;
    for (const step of path.split('#').filter(Boolean)) {
      const { line = -1, depth = 0 } = found ?? {};
      found = byKey.get(headingKey(step))?.find((each) => each.line > line && each.depth > depth);
      if (!found) break;
    }
    return found;
  };
}

/** Dataview and templates show the file's name in place of such a heading. */
export function namesFile(heading: string): boolean {
  return /^(?:`?= ?this\.file\.name`?|\{\{ ?title ?\}\}|<% ?tp\.file\.title ?%>)$/i.test(heading);
}

/** A name as the words of a link, which Obsidian gives no way to escape. */
export function asLinkWords(name: string): string {
  return tidy(
    name
      .replace(/\[/g, '(')
      .replace(/\]/g, ')')
      .replace(/[|\\`]/g, ' '),
  );
}
