import { describe, expect, it } from 'vitest';
import lines from '../../../assets/tables/suggestions.json' with { type: 'json' };
import { updateElements } from '../../../shared/edits/update';
import { canSuggest, suggestionsFor } from '../../../shared/generate/suggest';
import { themeNamed } from '../../../shared/generate/themes';
import { importText } from '../../../shared/import/import-text';
import { edited, named } from '../../support/maps';

const drawn = importText(
  `## Deep (level 6)
### Gate
- barrier: Vault (locked, key: Bone)
- creature: Keeper
### Vault (level 8)
- key: Bone
`,
  'deep.md',
).value.map;
const [deep, gate, vault, keeper] = ['Deep', 'Gate', 'Vault', 'Keeper'].map(
  (name) => named(drawn, name).id,
);
const map = edited(
  drawn,
  updateElements([deep], 'Theme', (node) => void (node.theme = 'a drowned library')),
);
const suggest = (owner, path: string, seed = 's') =>
  suggestionsFor(map, owner, path.split('.'), { seed });

describe('suggestions', () => {
  it('are three different texts with no blank left, for every field that has them', () => {
    const rolled = 'name theme voice title environment features qualities.0.text hazard.text';
    const more = 'glitch.effect appearance ends.1.appearance realSide passages.0.text';
    for (const path of [...Object.keys(lines), ...`${rolled} ${more}`.split(' ')])
      for (const owner of [deep, gate, keeper]) {
        const texts = suggest(owner, path);
        expect(new Set(texts).size, path).toBe(3);
        expect(texts.join(), path).not.toMatch(/[{}[\]]|undefined/);
      }
  });

  it('follow the node’s theme', () => {
    const { rooms } = themeNamed('library');
    for (const name of suggest(gate, 'name'))
      expect(rooms.some((room) => name.endsWith(room))).toBe(true);
  });

  it('take the frame’s level, or else the node’s', () => {
    for (const text of suggest(gate, 'intrusions')) expect(text).toContain('level 6');
    for (const text of suggest(vault, 'intrusions')) expect(text).toContain('level 8');
  });

  it('give one of the cast something true to know', () => {
    expect(suggest(keeper, 'knows')).toContain('Bone is in Vault.');
  });

  it('differ from one roll to the next', () => {
    expect(suggest(gate, 'readAloud', 'a')).not.toEqual(suggest(gate, 'readAloud', 'b'));
  });

  it('are not offered in the real world, or for a field that only the GM can fill', () => {
    const real = edited(
      map,
      updateElements([deep], 'Real', (node) => void (node.real = true)),
    );
    expect(canSuggest(map, gate, ['readAloud'])).toBe(true);
    expect(canSuggest(real, gate, ['readAloud'])).toBe(false);
    expect(canSuggest(map, keeper, ['details', 0, 'label'])).toBe(false);
  });
});
