import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadLibrary, updateLibrary } from '../../../electron/host/library-file';
import { entrySchema } from '../../../shared/catalogue/entry';
import { libraryId } from '../../../shared/catalogue/library';
import { fileWith, scratchFolder, textOf } from '../../support/scratch';

const save = (name, level) => ({
  do: 'save-entry',
  entry: entrySchema.parse({ id: libraryId('creature', name), kind: 'creature', name, level }),
});

describe('the personal library', () => {
  it('keeps changes made at once, and updates an entry saved again', async () => {
    const path = join(scratchFolder(), 'library.json');
    await Promise.all(
      [save('Wasp', 1), save('Eel', 2), save('wasp', 3)].map((change) =>
        updateLibrary(path, change),
      ),
    );
    expect((await loadLibrary(path)).value.entries).toMatchObject([{ name: 'Eel' }, { level: 3 }]);
  });

  it('never writes over a file that it cannot read', async () => {
    const text = '{"entries": [{"kind": "creature"';
    const path = fileWith('damaged.json', text);
    expect((await updateLibrary(path, save('Wasp', 1))).reason).toMatch(/damaged\.json.*cut short/);
    expect(textOf(path)).toBe(text);
  });
});
