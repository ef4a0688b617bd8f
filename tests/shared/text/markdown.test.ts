import { describe, expect, it } from 'vitest';
import { parseMarkdown, textOf } from '../../../shared/text/markdown';

const paragraph = (text) => ({ kind: 'paragraph', spans: [{ text }] });
const spansIn = (text, options?) => parseMarkdown(text, options)[0].spans;

describe('Markdown', () => {
  it('keeps nested styles on each run of text', () => {
    expect(spansIn('**a *b*** `c` [d](e.md)')).toEqual([
      { text: 'a ', bold: true },
      { text: 'b', bold: true, italic: true },
      { text: ' ' },
      { text: 'c', code: true },
      { text: ' ' },
      { text: 'd', href: 'e.md' },
    ]);
  });

  it('reads [[a name]] as a link, taking the name as it is written', () => {
    expect(spansIn('See [[ The *Old* Gate ]]')[1]).toEqual({
      text: 'The *Old* Gate',
      wiki: ' The *Old* Gate ',
    });
    expect(spansIn('`[[code]]` [[ ]] [[open').some((span) => span.wiki)).toBe(false);
  });

  it.each(['<b onclick="x">hi</b>', '[GM]: careful', '2 * 3 * 4'])('leaves %s as text', (text) => {
    expect(parseMarkdown(text)).toEqual([paragraph(text)]);
  });

  it('shows the other words of [[a name|other words]]', () => {
    expect(spansIn('[[Gate | the way in]]')).toEqual([
      { text: 'the way in', wiki: 'Gate | the way in' },
    ]);
  });

  it('keeps the line breaks of notes and joins those of a manual', () => {
    expect(textOf(spansIn('one\r\ntwo'))).toBe('one\ntwo');
    expect(textOf(spansIn('one\ntwo', { reflow: true }))).toBe('one two');
  });

  it('reads headings, lists, quotes, code, tables and rules', () => {
    const text = '## H\n\n3. a\n   - b\n\n> q\n\n```\nx\n```\n\n| A |\n|---|\n| 1 |\n\n---';
    const inner = { kind: 'list', ordered: false, start: 1, items: [[paragraph('b')]] };
    expect(parseMarkdown(text)).toEqual([
      { kind: 'heading', depth: 2, spans: [{ text: 'H' }] },
      { kind: 'list', ordered: true, start: 3, items: [[paragraph('a'), inner]] },
      { kind: 'quote', blocks: [paragraph('q')] },
      { kind: 'code', text: 'x' },
      { kind: 'table', head: [[{ text: 'A' }]], rows: [[[{ text: '1' }]]] },
      { kind: 'rule' },
    ]);
  });
});
