import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseProject } from '../../../shared/file/parse-project';
import { serialiseProject } from '../../../shared/file/serialise-project';
import { parseMarkdown } from '../../../shared/text/markdown';
import { mapWithEveryField } from '../../support/every-field';
import { fullPlay } from '../../support/full-play';
import { expectWhole, fileWith } from '../../support/invariants';
import { mutationsOf } from '../../support/mutations';

const SEEDED = { seed: 7, numRuns: 300 };

function playedProject() {
  const { map } = parseProject(fileWith(mapWithEveryField())).value.project;
  const [[barrier], [key], [occupant], frames] = ['barriers', 'keys', 'occupants', 'frames'].map(
    (collection) => Object.keys(map[collection]),
  );
  return serialiseProject({ map, play: fullPlay({ frames, barrier, key, occupant }) });
}

it('a project with its text cut, spliced or scrambled opens whole or gives a reason', () => {
  const outcomes = new Set();
  const property = fc.property(mutationsOf(playedProject()), (text) => {
    const result = parseProject(text);
    outcomes.add(result.ok);
    if (!result.ok) return void expect(result.reason).toMatch(/^[A-Z].{8,}\.$/s);
    expectWhole(result.value.project.map);
    expect(parseProject(serialiseProject(result.value.project)).value.repairs).toEqual([]);
  });
  fc.assert(property, SEEDED);
  expect(outcomes.size).toBe(2);
});

it('scrambled Markdown loses none of what came before it', () => {
  const note = `## The **hall** of [[Gate|gates]]\n> *An* [[Old Door]], ~~ajar~~\n\n1. one\n   - \`two\`\n\n| a | b |\n| - | - |\n| [[c]] | d |\n\n---\n\`\`\`\ne\n\`\`\``;
  const property = fc.property(mutationsOf(note), (text) => {
    const [first] = parseMarkdown(`# Kept\n\n${text}`);
    expect(first).toEqual({ kind: 'heading', depth: 1, spans: [{ text: 'Kept' }] });
  });
  fc.assert(property, SEEDED);
});
