import { describe, expect, it } from 'vitest';
import { SAMPLES } from '../../../renderer/document/samples';
import { MANUAL, pagesWith } from '../../../renderer/help/manual';

describe('the manual', () => {
  it('opens at the first adventure, and leaves out the pages for developers', () => {
    const files = MANUAL.map(({ file }) => file);

    expect(files[0]).toBe('first-adventure.md');
    expect(files).not.toContain('contributing.md');
  });

  it('lists the page about a word before those that mention it', () => {
    expect(pagesWith('limits')[0].file).toBe('limits.md');
  });

  it('links only to samples that the app holds, each of which has a blurb', () => {
    const linked = MANUAL.flatMap(
      ({ text }) => text.match(/(?<=\]\(\.\.\/assets\/samples\/)[^)]+/g) ?? [],
    );
    const described = SAMPLES.filter(({ blurb }) => blurb).map(({ name }) => name);

    expect(described).toHaveLength(SAMPLES.length);
    expect(described).toEqual(expect.arrayContaining(linked));
  });
});
