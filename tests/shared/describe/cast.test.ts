import { expect, it } from 'vitest';
import { castOf, describeMember } from '../../../shared/describe/cast';
import { writeFact, writeMarks } from '../../../shared/describe/fact';
import { readDocument } from '../../../shared/document/read-document';

const OUTLINE = `# The Toll
- creature: Stranger (npc, level 2)
## Reef (level 3)
- voice: The Warden
### Gate
- creature: Wasp x2
  - look: Striped
  - **Motive:** Spite
### Loft
- creature: wasp (level 5)
  - appearance: Striped
  - knows: The way out
## Deep (level 4)
- voice: Echo
### Well
- creature: Echo (voice)
`;

it('lists those of one name together, with where each is found', () => {
  const cast = castOf(readDocument(OUTLINE, 'toll.md').value.project.map).map(describeMember);
  const told = cast.map(({ title, facts }) => [
    `${title} (${writeMarks(facts)})`,
    ...facts.filter(({ topic }) => topic !== 'mark').map(writeFact),
  ]);
  expect(told).toEqual([
    ['The Warden (voice)', 'Found: rules Reef'],
    [
      'Wasp (creature, level 3–5)',
      'Look: Striped',
      'Motive: Spite',
      'Knows: The way out',
      'Found: Reef / Gate ×2; Reef / Loft',
    ],
    ['Echo (voice, level 4)', 'Found: rules Deep; Deep / Well'],
    ['Stranger (NPC, level 2)', 'Found: off the map'],
  ]);
});
