import { describe, expect, it } from 'vitest';
import { callDaemon, navigate } from '../../../shared/play/actions/seeking';
import { startOnFoot } from '../../../shared/play/actions/travel';
import { datascribe, realscribe } from '../../../shared/play/actions/vertices';
import { whatTheyHaveSeen } from '../../../shared/play/as-left';
import { escapesOf, writeEscape } from '../../../shared/play/way-out';
import { caseMap, difficulties, Table } from '../../support/table';

const TASK = 'Ana: pick or force';

function inTheCellar() {
  const table = new Table(caseMap('real-places'));
  table.walk('Yard');
  table.unlock('Wheel room', 'task', { [TASK]: 12 });
  table.unlock('Cellar', 'task', { [TASK]: 9 });
  return table;
}

describe('play in the real world', () => {
  it('starts where the party can walk to, and takes no time to walk', () => {
    const table = new Table(caseMap('real-places'));
    table.do(startOnFoot, { Where: table.id('Yard') });
    table.walk('Smithy');
    expect([table.where(), table.state.clock]).toEqual(['Smithy', 0]);
  });

  it('opens a door by one task, whose failure fires its hazard and locks nobody out', () => {
    const table = new Table(caseMap('real-places'));
    table.go('Drowned Mill / Yard');
    const failure = table.unlock('Wheel room', 'task', {
      [TASK]: 11,
      'Ana: Speed defense against the hazard': 2,
    });
    expect(difficulties(failure)).toEqual([4, 4]);
    expect(failure.text).toContain('and fails. A hazard fires');
    expect(failure.text).toContain('Might 8, Speed 12 and Intellect 12');
    table.unlock('Wheel room', 'task', { [TASK]: 12 });
    table.walk('Loft');
    table.walk('Wheel room');
    expect(table.where()).toBe('Wheel room');
  });

  it('goes through the vertice, and comes home to its area', () => {
    const table = inTheCellar();
    expect(escapesOf(table.state)).toEqual([]);
    table.go('Lamp', { 'Operate Lamp': 2 });
    expect(table.where()).toBe('Cellar');
    table.walk('Soot', { 'Operate Lamp': 20 });
    expect(escapesOf(table.state).map(writeEscape)).toEqual(['3 actions']);
    const { text } = table.walk('Loft', { 'Operate Lamp': 20 });
    expect(text).toContain('Ana realscribes');
    expect([table.where(), table.who('Ana').split.might]).toEqual(['Loft', 12]);
  });

  it('shows players a vertice in an area before the frame beyond it', () => {
    const { vertices, nodes } = whatTheyHaveSeen(inTheCellar().state);
    expect(vertices.map(({ frame }) => frame)).toEqual([undefined, undefined]);
    expect(nodes.map(({ real }) => real)).toEqual([true, true]);
  });

  it('refuses what only a dataform can do, and a vertice that stands elsewhere', () => {
    const table = new Table(caseMap('real-places'));
    for (const action of [callDaemon, navigate, realscribe(), datascribe()])
      expect(table.try(action).result.ok).toBe(false);
  });
});
