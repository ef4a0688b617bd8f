import { describe, expect, it } from 'vitest';
import { bendLinks, drawNodes } from '../../../shared/edits/drawing';
import { writeCanvas } from '../../../shared/export/write-canvas';
import { drawingChoicesOf } from '../../../shared/model/drawing-choices';
import { writeMarkdown } from '../../../shared/outline/write/write-markdown';
import { edited } from '../../support/maps';
import { all, imported } from '../import/support';

function read(frame) {
  const { map, report } = imported(`## N (level 2)\n### ${frame}`);
  return { frame: all(map, 'frames')[0], said: report.map(({ message }) => message).join(' ') };
}

describe('drawing choices in an outline', () => {
  it.each([
    ['A (emblem: stone-tower, hidden)', { emblem: 'stone-tower', hidden: true }],
    ['A (Emblem:  “Stone Tower”)', { emblem: 'stone-tower' }],
    ['A (emblem: game-icons:stone_tower)', { emblem: 'stone-tower' }],
    ['A\n- **Emblem:** Sigil', { emblem: 'sigil' }],
    ['A (size: 1.5; Color: Gray)', { size: 1.5, colour: 'grey' }],
    ['A (size: 60%, shape: Hexagon)', { size: 0.6, shape: 'hexagon' }],
    ['A (label side: below right)', { labelSide: 'below-right' }],
  ])('reads %j', (text, fields) => {
    expect(read(text)).toMatchObject({ frame: { name: 'A', notes: '', ...fields }, said: '' });
  });

  it.each(['Vault (red)', 'Hall (square)', 'Hall (size 2)', 'Inn (shade)', 'Wall (emblem)'])(
    'takes %s for a name, and says nothing',
    (name) => {
      const { frame, said } = read(name);
      expect([frame.name, drawingChoicesOf(frame), said]).toEqual([name, [], '']);
    },
  );

  it.each([
    ['A (emblem: stone towr)', 'emblem: stone towr', 'The nearest name is “stone-tower”'],
    ['A (hidden, size: 99)', 'size: 99', 'A size is from 0.6 to 2.'],
    ['A\n- shape: long', '- shape: long', 'circle, square, hexagon or octagon'],
  ])('keeps %j in the notes, and says what would do', (text, notes, hint) => {
    const { frame, said } = read(text);
    expect([frame.name, frame.notes, drawingChoicesOf(frame)]).toEqual(['A', notes, []]);
    expect(said).toContain(hint);
  });

  const headings = [
    '## N (level 2, shore: smooth, colour: amber, label side: above)',
    '### A (emblem: anvil, size: 1.37, shape: circle, colour: red, label side: below-left)',
    '### Library',
  ];
  const { map } = imported(`${headings.join('\n')}\n- barrier: A`);

  it('writes back those that were chosen, and no others', () => {
    const { text, notes } = writeMarkdown(map);
    expect(text.split('\n').filter((line) => line.startsWith('##'))).toEqual(headings);
    expect(notes).toHaveLength(1);
  });

  it('reports those that it cannot hold', () => {
    const { notes } = writeMarkdown(
      edited(
        map,
        drawNodes(Object.keys(map.nodes), 'Collapse', { collapsed: true }),
        bendLinks(Object.keys(map.barriers), [{ along: 0.5, aside: 1 }]),
      ),
    );
    expect(notes.join(' ')).toMatch(/collapsed state of the node “N”.*bends of the barrier/);
  });

  it('colours the cards of a JSON Canvas', () => {
    const [group, card] = JSON.parse(writeCanvas(map).text).nodes;
    expect([group.color, card.color]).toEqual(['#f0b64a', '#ff7a6b']);
  });
});
