import { describe, expect, it } from 'vitest';
import { addElement, addFrame, addNode } from '../../../shared/edits/add';
import { addBarrier, connectFrames, removeConduitEnd } from '../../../shared/edits/connect';
import { deleteElements } from '../../../shared/edits/delete';
import { applyEdit, inOneStep } from '../../../shared/edits/edit';
import { moveElements, moveFramesInto } from '../../../shared/edits/move';
import { renameElement, updateElements } from '../../../shared/edits/update';
import { worldPosition } from '../../../shared/layout/extents';
import { conduitEndSchema } from '../../../shared/model/links';
import { expectWhole } from '../../support/invariants';
import { overlapsIn } from '../../support/layout-quality';
import { edited, mapWith, named } from '../../support/maps';

const map = mapWith(
  {
    nodes: { Market: ['Gate', 'Hall', 'Vault'], Reef: ['Shore'] },
    barriers: [['Gate', 'Hall', { name: 'Arch' }]],
    conduits: [['Hall', 'Shore']],
  },
  (add, id, built) => {
    const clerk = add('occupants', { name: 'Clerk', frame: id('Gate') }).id;
    const seal = add('keys', { name: 'Seal', carrier: clerk }).id;
    add('barriers', {
      name: 'Door',
      from: id('Hall'),
      to: id('Vault'),
      state: 'locked',
      keys: [seal],
    });
    built.frames[id('Gate')].notes = 'See [[vault]], [[Vault|the hoard]] and [[Hall]].';
  },
);
const id = (name) => named(map, name).id;
const [conduit] = Object.keys(map.conduits);

describe('a new node', () => {
  it('starts at the level of the node nearest to it', () => {
    const raised = edited(
      map,
      updateElements([id('Reef')], 'Level', (node) => (node.level = 8)),
    );
    const levelBeside = (name, dx) => {
      const { x, y } = worldPosition(raised, id(name));
      const added = applyEdit(raised, addNode({ position: { x: x + dx, y } }));
      return added.map.nodes[added.select[0]].level;
    };
    const apart = Math.sign(worldPosition(map, id('Shore')).x - worldPosition(map, id('Gate')).x);
    expect(levelBeside('Shore', apart * 400)).toBe(8);
    expect(levelBeside('Gate', -apart * 400)).toBe(3);
  });
});

describe('any edit', () => {
  it('gives the very same map when it changes nothing', () => {
    expect(applyEdit(map, moveElements([id('Gate')], { x: 0, y: 0 })).map).toBe(map);
  });

  it.each([
    ['a level of 11', updateElements([id('Gate')], 'Level', (frame) => void (frame.level = 11))],
    ['a barrier from a frame to itself', addBarrier(id('Gate'), id('Gate'))],
    ['a key in a frame that is gone', addElement('keys', { frame: 'frame_gone' })],
    ['a conduit with one end', removeConduitEnd(conduit, 0)],
    ['a frame nested in itself', moveFramesInto([id('Gate')], id('Gate'))],
    [
      'several, of which the last is refused',
      inOneStep('Both', [addNode(), addBarrier(id('Gate'), id('Gate'))]),
    ],
  ])('is refused whole when it would leave %s', (_, edit) => {
    const outcome = applyEdit(map, edit);
    expect(outcome.refused).toMatch(/\.$/);
    expect(outcome.map).toBe(map);
  });
});

describe('adding frames', () => {
  it('moves nothing, covers nothing, and keeps the node clear of its neighbour', () => {
    const after = edited(map, ...Array.from({ length: 12 }, () => addFrame(id('Market'))));
    expect(after.frames).toMatchObject(map.frames);
    expect(overlapsIn(after)).toEqual([]);
  });

  it('never gives the number of a deleted frame again', () => {
    const after = edited(
      map,
      deleteElements([id('Vault')]),
      addFrame(id('Market'), { name: 'New' }),
    );
    expect(named(after, 'New').number).toBe(4);
  });

  it('stops at the limit of nesting', () => {
    const nested = (depth) =>
      inOneStep('Nest', [
        addFrame(id('Gate')),
        ...Array(depth - 1).fill((_, [parent]) => addFrame(parent)),
      ]);
    expectWhole(edited(map, nested(32)));
    expect(applyEdit(map, nested(33)).refused).toBe('Frames nest at most 32 deep.');
  });
});

describe('connecting', () => {
  it('makes a barrier inside a node and a conduit between nodes', () => {
    expect(applyEdit(map, connectFrames(id('Gate'), id('Vault'))).select[0]).toMatch(/^barrier/);
    expect(applyEdit(map, connectFrames(id('Gate'), id('Shore'))).select[0]).toMatch(/^conduit/);
  });

  it('keeps a discriminator pointing at the same ends when another is removed', () => {
    const discriminate = updateElements(
      [conduit],
      'Test',
      (each) => void (each.discriminator = { test: '', pass: 2, fail: 3, apparent: 2 }),
    );
    const after = edited(
      map,
      updateElements([conduit], 'Branch', ({ ends }) => {
        for (const name of ['Gate', 'Vault'])
          ends.push(conduitEndSchema.parse({ frame: id(name) }));
      }),
      discriminate,
      removeConduitEnd(conduit, 1),
    );
    expect(after.conduits[conduit].discriminator).toMatchObject({ pass: 1, fail: 2, apparent: 1 });
  });
});

describe('deleting', () => {
  it('takes what is inside, and leaves conduits unexplored', () => {
    const after = edited(map, deleteElements([id('Market')]));
    expect([after.barriers, after.occupants, after.keys]).toEqual([{}, {}, {}]);
    expect(after.conduits[conduit].ends.map(({ frame }) => frame)).toEqual([
      undefined,
      id('Shore'),
    ]);
    expect(edited(after, deleteElements([id('Shore')])).conduits).toEqual({});
  });

  it('takes a key off its locks', () => {
    expect(named(edited(map, deleteElements([id('Seal')])), 'Door').keys).toEqual([]);
  });

  it('leaves in the frame what an occupant carried', () => {
    const after = edited(map, deleteElements([id('Clerk')]));
    expect(named(after, 'Seal').frame).toBe(id('Gate'));
    expectWhole(after);
  });
});

describe('moving a frame to another node', () => {
  it('lets it and its links outlive the node that it left', () => {
    const after = edited(
      map,
      inOneStep('Both', [
        moveFramesInto([id('Hall'), id('Gate')], id('Reef')),
        deleteElements([id('Market')]),
      ]),
    );
    expect(named(after, 'Hall')).toMatchObject({ node: id('Reef'), number: 2 });
    expect(named(after, 'Arch')).toEqual(named(map, 'Arch'));
    expect(overlapsIn(after)).toEqual([]);
  });

  it('leaves it where the drag ended', () => {
    const after = edited(map, moveFramesInto([id('Vault')], id('Reef'), { x: 0, y: 400 }));
    expect(worldPosition(after, id('Vault'))).toEqual({ x: 528, y: 400 });
  });
});

describe('renaming a frame', () => {
  it('is followed by the links to it, and by no others', () => {
    expect(named(edited(map, renameElement(id('Vault'), 'Cell $&')), 'Gate').notes).toBe(
      'See [[Cell $&]], [[Cell $&|the hoard]] and [[Hall]].',
    );
  });
});
