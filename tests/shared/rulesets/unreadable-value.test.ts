import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { checkMap } from '../../../shared/checks/check-map';
import { parseProject } from '../../../shared/file/parse-project';
import { serialiseProject } from '../../../shared/file/serialise-project';
import { rulesetChecks } from '../../../shared/rulesets/active';
import { readDate } from '../../../shared/text/dates';

describe('a date', () => {
  it.each([
    '2031-03-14',
    '2031/3/14',
    '2031.03.14',
    '2031-03-14T20:00:00Z',
    '14 March 2031',
    ' 14th of march, 2031 ',
    'March 14, 2031',
    'Friday, 14 Mar. 2031',
    '14-Mar-2031',
    '14/03/2031',
    '3/14/2031',
    '14.3.2031',
  ])('is read from %j', (written) => expect(readDate(written)).toBe('2031-03-14'));

  it('has its day first where it has dots, or where the order does not matter', () => {
    expect(['3.4.2031', '4/4/2031', '1 Sept 2031'].map(readDate)).toEqual([
      '2031-04-03',
      '2031-04-04',
      '2031-09-01',
    ]);
  });

  it.each(['3/4/2031', '30 February 2031', '14/03/31', 'March 2031', 'soon', ''])(
    'is not guessed from %j',
    (written) => expect(readDate(written)).toBeUndefined(),
  );
});

describe('a ruleset’s value', () => {
  const file = JSON.parse(readFileSync('assets/samples/the-salt-bell.datasphere', 'utf8'));
  function opened(change) {
    const copy = structuredClone(file);
    change(copy.map);
    const { project } = parseProject(JSON.stringify(copy)).value;
    const problems = checkMap(project.map, { alsoRun: rulesetChecks(project.map) });
    return { project, warnings: problems.filter(({ severity }) => severity !== 'note') };
  }

  it('counts in any usual spelling', () => {
    const spelled = new Date(file.map.rulesets.shadowlands.date).toLocaleDateString('en-GB', {
      dateStyle: 'long',
      timeZone: 'UTC',
    });
    expect(opened((map) => (map.rulesets.shadowlands.date = spelled)).warnings).toEqual([]);
  });

  it('is kept and named where it cannot be read, and brings no other warning', () => {
    const { project, warnings } = opened((map) => (map.rulesets.shadowlands.date = 'at the thaw'));
    expect(warnings).toMatchObject([
      {
        rule: 'unreadable-value',
        message: expect.stringMatching(/Date of the incursion.*at the thaw/),
      },
    ]);
    expect(serialiseProject(project)).toContain('at the thaw');
  });

  it('is named with its frame, from inside a list', () => {
    const { warnings } = opened(
      (map) => (map.frames[0].rulesets = { shadowlands: { visits: [{ date: 7 }] } }),
    );
    expect(warnings).toMatchObject([
      { subjects: [file.map.frames[0].id], message: expect.stringContaining('“Last visit” of') },
    ]);
  });
});
