import { describe, expect, it } from 'vitest';
import { create } from '../../../shared/model/create';
import { editedFields, fingerprintsOf, isAsMade } from '../../../shared/model/fingerprint';
import { emptyMap } from '../../../shared/model/map';

function madeFrame() {
  const frame = create(emptyMap(), 'frames', {
    name: 'Quay',
    node: 'node_7',
    environment: 'wet brass',
    qualities: [{ text: 'Mute', unlessKey: 'key_3' }],
  });
  return { ...frame, origin: { source: 'test', made: fingerprintsOf(frame) } };
}

describe('telling edits from what was made', () => {
  it('finds fields that were changed, filled or cleared', () => {
    const frame = { ...madeFrame(), name: 'Dock', notes: 'Mine', environment: '', level: 0 };
    expect([...editedFields(frame)].sort()).toEqual(['environment', 'level', 'name', 'notes']);
  });

  it('overlooks new ids, a move and the order of keys', () => {
    const frame = madeFrame();
    const quality = Object.fromEntries(Object.entries(frame.qualities[0]).reverse());
    const qualities = [{ ...quality, unlessKey: 'key_90' }];
    expect(isAsMade({ ...frame, node: 'node_80', position: { x: 9, y: 9 }, qualities })).toBe(true);
  });

  it('takes a thing with no origin as the GM’s own', () => {
    expect(isAsMade({ ...madeFrame(), origin: undefined })).toBe(false);
  });
});
