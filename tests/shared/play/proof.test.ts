import { describe, expect, it } from 'vitest';
import { idOfPlace } from '../../../shared/analysis/graph';
import { provenWalkSteps } from '../../../shared/analysis/proof/proof';
import { rulingSteps } from '../../../shared/analysis/proof/verdict';
import { writeCaveats } from '../../../shared/analysis/proof/wording';
import { finish } from '../../../shared/analysis/steps';
import { isIdOf } from '../../../shared/model/ids';
import { writeSheet } from '../../../shared/play/actions/party';
import { takeItem } from '../../../shared/play/actions/carrying';
import { changeTableRules } from '../../../shared/play/actions/table-rules';
import { takeKey } from '../../../shared/play/actions/things';
import { goThrough, openLock, placeAt } from '../../../shared/play/actions/travel';
import { datascribe } from '../../../shared/play/actions/vertices';
import { exitsOf } from '../../../shared/play/exits';
import { outlookSteps, trapWarningSteps } from '../../../shared/play/outlook';
import { TETHERED } from '../../../shared/play/ventures/bodies';
import { isSpentByUse } from '../../../shared/rules/key-places';
import { isForced } from '../../../shared/rules/ways/way';
import { pigeonholes } from '../../support/keyed-maps';
import { randomPuzzle } from '../../support/random-puzzle';
import { caseMap, Table } from '../../support/table';
import { keep } from '../checks/support';

const outlookOf = (table) => finish(outlookSteps(table.state, [table.who('Ana')]));
const trapWarnings = (before, after) => finish(trapWarningSteps(before, after));
const warningsOf = (table, action) =>
  trapWarnings(table.state, table.try(action).result.value.state);

/** Does an action as a GM would who follows the walk: its end, its keys, and a 20 on every roll. */
function follow(table, action, { move, opened }) {
  const spentOf = (names) =>
    Object.values(table.map.keys)
      .filter((key) => isSpentByUse(key) && names(key))
      .map(({ id }) => id)
      .join();
  const answers = {};
  for (;;) {
    const { questions } = table.try(action, answers);
    const index = questions.findIndex(({ label }) => !(label in answers));
    if (index < 0) break;
    const { kind, label, options, value } = questions[index];
    answers[label] = kind === 'check' ? 20 : value;
    if (label.endsWith('comes out')) answers[label] = move.passages[1].way.end;
    const isFar =
      opened.length > 1 && !label.endsWith(`at ${move.from.frame?.name}`) && label !== 'How';
    const keys = opened[isFar ? 1 : 0]?.keys ?? [];
    const price = options?.find(
      ({ name }) =>
        name.startsWith('Use ') &&
        spentOf((key) => name.includes(key.name)) === spentOf((key) => keys.includes(key.id)),
    );
    if (price) answers[label] = price.id;
    if (
      label.includes('meets the test') &&
      !move.demands.some(({ by, token }) => by === move.via && token)
    )
      answers[label] = move.passages[1].way.end === 1;
  }
  table.do(action, answers);
}

function actionFor(table, { move, opened }) {
  const [{ way }] = move.passages;
  const [from, to] = [idOfPlace(move.from), idOfPlace(move.to)];
  if (!from && isIdOf('vertices', move.via)) return datascribe(move.via);
  // Play has the GM set the party down, at the start or when it is thrown.
  if (!from || isForced(way)) return placeAt(to);
  const exit = exitsOf(table.map, from).find(
    ({ via, wayOn }) =>
      via === move.via && wayOn.way.end === way.end && wayOn.way.kind === way.kind,
  );
  const paysFirst =
    opened[0]?.gate === way.gate && opened[0]?.soulcore > 0 && way.kind !== 'vertice';
  return paysFirst ? openLock(exit) : goThrough(exit);
}

it('arrives by every proven walk, played with no bypass and no warning', () => {
  let played = 0;
  for (let seed = 0; seed < 250; seed++) {
    const map = randomPuzzle(seed);
    if (finish(rulingSteps(map)).verdict !== 'yes') continue;
    const table = new Table(map, []);
    table.acting = ['Ana'];
    table.do(writeSheet(), { Name: 'Ana' });
    const { strides } = finish(provenWalkSteps(map));
    if (writeCaveats(map, strides).some((caveat) => caveat.startsWith('They plug in')))
      table.do(changeTableRules, { About: 'Vertices', [`${TETHERED.label} (our ruling)`]: 0 });
    for (const stride of strides) {
      const { move, takes } = stride;
      // They are home already, in a real place.
      if (move.passages[0].way.kind === 'overland' && !idOfPlace(move.to)) break;
      const before = table.state;
      follow(table, actionFor(table, stride), stride);
      expect(table.who('Ana').place, `seed ${seed}`).toBe(idOfPlace(move.to));
      expect(trapWarnings(before, table.state), `seed ${seed}`).toEqual([]);
      for (const id of takes) table.do(isIdOf('keys', id) ? takeKey(id) : takeItem(id));
    }
    const missed = Object.values(map.frames).filter(
      ({ id, goal }) => goal && !table.state.visited.has(id),
    );
    const said = table.play.log.flatMap(({ lines }) => lines).join(' ');
    expect(missed, `seed ${seed}`).toEqual([]);
    expect(said, `seed ${seed}`).not.toMatch(/codebreaks|kicks|tries|throws out/);
    played++;
  }
  expect(played).toBeGreaterThan(80);
});

describe('at the table', () => {
  it('warns before a trap, goes by what they hold, and answers from where they stand', () => {
    const table = new Table(caseMap('proof/left-behind'));
    expect(outlookOf(table).verdict).toBe('yes');
    expect(warningsOf(table, goThrough(table.exit('Side')))).toEqual([]);
    expect(warningsOf(table, goThrough(table.exit('B')))).toEqual([
      'Go on without “K”, and “G” is out of reach, short of a bypass.',
    ]);
    const { play } = table;
    table.go('B');
    expect(outlookOf(table)).toMatchObject({
      verdict: 'by-bypass',
      why: '“G” is out of reach, short of a bypass.',
    });

    table.play = play;
    table.go('Side');
    table.do(takeKey(table.id('K')));
    table.go('A');
    expect(warningsOf(table, goThrough(table.exit('B')))).toEqual([]);
  });

  it('warns of leaving a key that lies at their feet, and of spending the last copy', () => {
    const table = new Table(
      keep(`- key: Coin (single-use, copies 2) | - barrier: Shop (locked, key: Coin, one-way)
        - barrier: Slide (one-way) | ### Shop | - barrier: Gate (one-way)
        ### Slide | - barrier: Vault (locked, key: Coin) | ### Vault (goal) | - vertice: Out`),
    );
    const warnings = (name) => warningsOf(table, goThrough(table.exit(name))).join();
    expect(warnings('Slide')).toContain('without “Coin”');
    table.do(takeKey(table.id('Coin')));
    expect(warnings('Shop')).toBe('');
    expect(table.go('Shop').text).toContain('That leaves 1 copy of Coin.');
    table.go('Gate');
    expect(warnings('Shop')).toContain('at the cost of “Coin”');
  });

  it('counts a goal as visited only once someone has been there', () => {
    const table = new Table(
      keep(
        '- barrier: Vault | - barrier: Slide (one-way) | ### Vault (goal) | ### Slide | - vertice: Out (out only)',
      ),
    );
    expect(warningsOf(table, goThrough(table.exit('Slide')))).toHaveLength(1);
    table.go('Vault');
    table.go('Gate');
    expect(warningsOf(table, goThrough(table.exit('Slide')))).toEqual([]);
  });

  it('parts the party at a discriminator, as the proof says, unless there is a copy of its key for each', () => {
    const ride = (key) => {
      const map =
        keep(`- key: ${key} | - conduit: Far / Vault + Far / Pit (discriminator: holds the Seal)
        ## Far | ### Vault (goal) | - vertice: Out (out only) | ### Pit | - vertice: Drain (out only)`);
      const table = new Table(map, ['Ana', 'Bo']);
      table.do(takeKey(table.id('Seal')), { 'Who takes it': table.who('Bo').id });
      const warnings = warningsOf(table, goThrough(table.exit('Vault')));
      table.go('Vault');
      const caveats = writeCaveats(map, finish(provenWalkSteps(map)).strides);
      return { warnings, caveats, places: [table.where('Ana'), table.where('Bo')] };
    };
    expect(ride('Seal')).toMatchObject({
      places: ['Pit', 'Vault'],
      caveats: [expect.stringContaining('“Seal” has 1 copy')],
    });
    expect(ride('Seal (copies 2)')).toMatchObject({ places: ['Vault', 'Vault'], warnings: [] });
  });

  it('says so only when the walk leaves plugged-in bodies behind', () => {
    const caveatsOf = (barrier) => {
      const { map } = new Table(
        `## N\n### A\n- vertice: Jack (plug-in)\n- barrier: ${barrier}\n### B (goal)\n- vertice: Exit (out only${barrier === 'B' ? ', broken' : ''})`,
      );
      return writeCaveats(map, finish(provenWalkSteps(map)).strides);
    };
    expect(caveatsOf('B')).toEqual([]);
    expect(caveatsOf('B (one-way)')).toEqual([expect.stringContaining('They plug in at “Jack”')]);
  });

  it('lets the window have its turn in a long search for a warning', () => {
    const table = new Table(pigeonholes(40));
    for (const key of Object.keys(table.map.keys)) table.do(takeKey(key));
    const { state } = table.try(goThrough(table.exit('F1'))).result.value;
    expect([...trapWarningSteps(table.state, state)].length).toBeGreaterThan(30);
  });

  it('hands a brought key to the first character, once', () => {
    const table = new Table('# T\n- key: Rod (brought)\n## N (level 2)\n### A', ['Ana', 'Bo']);
    expect([...table.state.keys]).toEqual([[table.id('Rod'), table.who('Ana').id]]);
  });
});
