import { indentOf } from './bullets';
import type { Line } from './lines';

/** What an “Exits:” line lists, or one item of the list under it. */
export interface ExitLine extends Line {
  /** All of an item is about one way, commas and all. */
  isItem: boolean;
  /** “Doors:” and “Connections:” may be about other things than ways out. */
  isSure: boolean;
}

const LABELS =
  '(?:obvious |visible |secret |hidden )?exits?|connections?|connect(?:s|ed) (?:to|with)|leads to|ways out|doors';
const LABELLED = new RegExp(
  String.raw`(?:^[> ]*(?:[-*+•] |\[!\w+\][+-]? )?|[.!?] )[*_]{0,3}(${LABELS})(?:[*_]{0,3} ?[:：]{1,2}[*_]{0,3}|\.?[*_]{1,3}(?:\.| [-–—])?(?= |$)| [-–—] |$) ?(.*)`,
  'i',
);
const HEADING = new RegExp(`^(?:${LABELS})(?: (?:and|&) \\w+)?$`, 'i');
const ITEM =
  /^(?:[-*+•] |\d{1,2}[.)] |\||(?=[*_]{0,2}(?:north|south|east|west|up|down)\w*[*_]{0,2} ?[:–—-]))/i;

export function saysExits(label: string): boolean {
  return /exit|ways out/i.test(label);
}

/** A line with the label of exits, in any of the ways that GMs write it. */
export function looseExitsIn(body: string): { listed: string; isSure: boolean } | undefined {
  const [, label, listed = ''] = LABELLED.exec(body) ?? [];
  if (!label) return undefined;
  return {
    listed: listed && /^(secret|hidden)/i.test(label) ? `${listed} (secret)` : listed,
    isSure: saysExits(label),
  };
}

export function namesExits(heading: string): boolean {
  return HEADING.test(heading);
}

/** Follows the list under an “Exits:” line or heading. */
export class ExitList {
  /** Items are the list's while they are indented further than this. */
  #indent = Infinity;
  #isHeaded = false;
  #isSure = false;

  close(): void {
    [this.#indent, this.#isHeaded] = [Infinity, false];
  }

  openUnderHeading(name: string): void {
    [this.#indent, this.#isHeaded, this.#isSure] = [-1, true, saysExits(name)];
  }

  openUnder({ text }: Line): void {
    this.#isSure = saysExits(text);
    this.#indent = /^\s*[-*+•] /.test(text) ? indentOf(text) : -1;
  }

  /** The exits on a line that goes on with the list. Any other line ends it. */
  take({ line, text }: Line, body: string): ExitLine | undefined {
    if (this.#indent === Infinity) return undefined;
    const words = body.replace(/^[> ]+/, '');
    const marker = ITEM.exec(words)?.[0];
    if (marker !== undefined && indentOf(text) > this.#indent)
      return { line, text: words.slice(marker.length), isItem: true, isSure: this.#isSure };
    if (this.#isHeaded) return { line, text: words, isItem: false, isSure: false };
    this.close();
    return undefined;
  }
}
