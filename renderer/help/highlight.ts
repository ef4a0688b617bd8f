import type { Attachment } from 'svelte/attachments';

function rangesOf(words: readonly string[], within: Element): Range[] {
  const ranges: Range[] = [];
  const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const text = node.textContent?.toLowerCase() ?? '';
    for (const word of words) {
      for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) {
        const range = new Range();
        range.setStart(node, at);
        range.setEnd(node, at + word.length);
        ranges.push(range);
      }
    }
  }
  return ranges;
}

/** Marks the words as `::highlight(found)`, and scrolls to the first of them. */
export function highlight(words: readonly string[]): Attachment {
  return (element) => {
    const ranges = rangesOf(words, element);
    CSS.highlights.set('found', new Highlight(...ranges));
    ranges[0]?.startContainer.parentElement?.scrollIntoView({ block: 'center' });
    return () => CSS.highlights.delete('found');
  };
}
