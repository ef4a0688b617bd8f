import { describe, expect, it } from 'vitest';
import { checkMap } from '../../../shared/checks/check-map';
import { reattachBarrier, reverseBarriers } from '../../../shared/edits/connect';
import { copyElements } from '../../../shared/edits/copy';
import { bendLinks, drawFrames, drawNodes } from '../../../shared/edits/drawing';
import { canBend, stepBend } from '../../../shared/edits/drawing-steps';
import { insertFragment } from '../../../shared/edits/insert-fragment';
import { place } from '../../../shared/edits/move';
import { parseProject } from '../../../shared/file/parse-project';
import { projectOf } from '../../../shared/file/project';
import { serialiseProject } from '../../../shared/file/serialise-project';
import { generateMap } from '../../../shared/generate/generate';
import { heldFields } from '../../../shared/generate/held';
import { reroll } from '../../../shared/generate/reroll';
import { importInto } from '../../../shared/import/import-into';
import { matchIncoming } from '../../../shared/import/match';
import { arrange } from '../../../shared/layout/arrange';
import { emptyMap } from '../../../shared/model/map';
import { edited, mapWith, named } from '../../support/maps';
import { all, imported } from '../import/support';

const FRAME = { emblem: 'anvil', size: 1.5, shape: 'square', colour: 'red', labelSide: 'left' };
const NODE = { shore: 'lobed', colour: 'teal', labelSide: 'below', collapsed: true };
const BENDS = [
  { along: 0.25, aside: 0.5 },
  { along: 0.625, aside: -0.25 },
];

const idsIn = (map, collection) => Object.keys(map[collection]);
const drawnOver = (map) =>
  edited(
    map,
    drawFrames(idsIn(map, 'frames'), 'Draw', FRAME),
    drawNodes(idsIn(map, 'nodes'), 'Draw', NODE),
    bendLinks(idsIn(map, 'barriers'), BENDS),
  );

const drawn = drawnOver(
  mapWith({
    nodes: { Top: ['A', 'B', 'C'], Low: ['D'] },
    barriers: [['A', 'B', { name: 'Door' }]],
  }),
);
const id = (name) => named(drawn, name).id;
const bendsAfter = (...edits) => named(edited(drawn, ...edits), 'Door').bends;

describe('bends', () => {
  it('are turned round with their barrier, so that the curve stays', () => {
    const reverse = reverseBarriers([id('Door')]);
    expect(bendsAfter(reverse)).toEqual([
      { along: 0.375, aside: 0.25 },
      { along: 0.75, aside: -0.5 },
    ]);
    expect(bendsAfter(reverse, reverse)).toEqual(BENDS);
  });

  it('stay through re-attaching, laying out and becoming a conduit', () => {
    expect(bendsAfter(place(arrange(drawn)))).toEqual(BENDS);
    const across = edited(drawn, reattachBarrier(id('Door'), 'to', id('D')));
    const { fix } = checkMap(across).find(({ rule }) => rule === 'cross-node-barrier');
    expect(all(edited(across, fix), 'conduits')).toMatchObject([{ bends: BENDS }]);
  });

  it('are offered only for a link between two different places', () => {
    const conduit = (...ends) => ({ id: 'conduit-1', ends });
    const [a, d] = [{ frame: id('A') }, { frame: id('D') }];
    expect(canBend(named(drawn, 'Door'))).toBe(true);
    expect(canBend(conduit(a, d))).toBe(true);
    expect(canBend(conduit(a, a))).toBe(false);
    expect(canBend(conduit(a, {}))).toBe(false);
    expect(canBend(conduit(a, d, { node: id('Top') }))).toBe(false);
  });

  it('move by a step where they are nearest the middle', () => {
    expect(bendsAfter(stepBend([id('Door')], 'right'))).toEqual([
      BENDS[0],
      { along: 0.625, aside: -0.125 },
    ]);
  });
});

describe('drawing choices', () => {
  it('are copied, by way of the clipboard’s text', () => {
    const text = serialiseProject(projectOf(copyElements(drawn, [id('Top')])));
    const map = edited(emptyMap(), insertFragment(parseProject(text).value.project.map, {}));
    expect(all(map, 'nodes')).toMatchObject([NODE]);
    expect(all(map, 'frames')).toMatchObject([FRAME, FRAME, FRAME]);
    expect(all(map, 'barriers')).toMatchObject([{ bends: BENDS }]);
  });

  it('hold nothing back from a re-roll, and outlast it', () => {
    const start = drawnOver(generateMap({ seed: 'drawn', nodes: 1 }).value);
    const [node] = all(start, 'nodes');
    expect(all(start, 'frames').flatMap((frame) => [...heldFields(frame)])).toEqual([]);
    for (const seed of 'abcde') {
      const map = edited(start, reroll(node.id, { seed }));
      expect(map.nodes[node.id]).toMatchObject(NODE);
      for (const frame of all(start, 'frames')) expect(map.frames[frame.id]).toMatchObject(FRAME);
      for (const barrier of idsIn(start, 'barriers'))
        expect(map.barriers[barrier].bends).toEqual(BENDS);
      expect(all(start, 'frames').some((old) => map.frames[old.id].name !== old.name)).toBe(true);
    }
  });

  it('outlast a second import, and are no change to its source', () => {
    const start = drawnOver(edited(emptyMap(), importInto(imported('# T\n## N\n### A'))));
    const again = imported('# T\n## N\n### A (colour: blue)\n### B');
    expect(matchIncoming(start, again).changed).toBe(0);
    expect(all(edited(start, importInto(again)), 'frames')).toMatchObject([FRAME, { name: 'B' }]);
  });

  it('are repaired one by one in a damaged file', () => {
    const file = JSON.parse(serialiseProject(projectOf(drawn)));
    Object.assign(file.map.frames[0], { size: 99, shape: 'blob' });
    file.map.barriers[0].bends[0] = { along: 'far' };
    const { project, repairs } = parseProject(JSON.stringify(file)).value;
    expect(named(project.map, 'A')).toEqual({ ...named(drawn, 'A'), size: 2, shape: undefined });
    expect(named(project.map, 'Door').bends).toEqual([BENDS[1]]);
    expect(repairs[0].message).toMatch(/size was 99, and is now 2; shape was "blob"/);
  });
});
