import { describe, expect, it } from 'vitest';
import { renameElement } from '../../../shared/edits/update';
import { reroll } from '../../../shared/generate/reroll';
import { reskinMap } from '../../../shared/generate/reskin';
import { importText } from '../../../shared/import/import-text';
import { editedFields } from '../../../shared/model/fingerprint';
import { edited, named } from '../../support/maps';

const OUTLINE = `## Crypt (level 2)
### Stairs (entry)
> Cold air rises.
- barrier: Tomb (locked, key: Bone)
- key: Bone
### Tomb
Dusty.
- barrier: Ossuary (hidden)
### Ossuary
`;
const imported = importText(OUTLINE, 'crypt.md').value.map;
const [stairs, tomb, ossuary] = ['Stairs', 'Tomb', 'Ossuary'].map(
  (name) => named(imported, name).id,
);

describe('reskinning', () => {
  const mine = edited(imported, renameElement(ossuary, 'My bones'));
  const map = reskinMap(mine, 'skin');

  it('gives names and features, and keeps the imported text and the GM’s', () => {
    expect(map.frames[tomb].name).not.toBe('Tomb');
    expect(map.frames[tomb].notes).toBe('Dusty.\n\nImported as “Tomb”.');
    expect(map.frames[stairs].readAloud).toBe('Cold air rises.');
    expect(map.frames[ossuary]).toMatchObject({ name: 'My bones', features: [expect.any(String)] });
    expect(named(map, 'Crypt').theme).not.toBe('');
  });

  it('keeps the structure', () => {
    const structure = ({ frames, barriers, keys, items, occupants, conduits }) => [
      Object.values(frames).map(({ id, position, entry }) => [id, position, entry]),
      Object.values(barriers).map(({ appearance, origin, ...rest }) => rest),
      { keys, items, occupants, conduits },
    ];
    expect(structure(map)).toEqual(structure(mine));
  });

  it('counts as an edit to a second import, yet can be rolled again', () => {
    expect(editedFields(map.frames[tomb])).toContain('name');
    for (const again of [
      reskinMap(map, 'other'),
      edited(map, reroll(tomb, { seed: 'x', aspect: 'name' })),
    ]) {
      expect(again.frames[tomb].name).not.toBe(map.frames[tomb].name);
      expect(again.frames[tomb].notes).toBe(map.frames[tomb].notes);
    }
  });

  it('is the only roll that replaces an imported name', () => {
    expect(edited(imported, reroll(tomb, { seed: 'x' })).frames[tomb].name).toBe('Tomb');
  });
});
