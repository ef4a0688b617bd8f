import { readFileSync } from 'node:fs';
import { importText } from '../../shared/import/import-text';
import { writeSheet } from '../../shared/play/actions/party';
import { goThrough, openLock, placeAt, walkTo } from '../../shared/play/actions/travel';
import { exitsOf } from '../../shared/play/exits';
import { POWERS } from '../../shared/play/powers/all-powers';
import { usePower } from '../../shared/play/powers/power';
import { replay, withEvent } from '../../shared/play/replay';
import { perform } from '../../shared/play/perform';
import { named } from './maps';

export function mapOf(outline) {
  const imported = importText(outline, 'map.md');
  if (!imported.ok) throw new Error(imported.reason);
  return imported.value.map;
}

/** A game in progress, played by names. Everyone starts in the first frame with Pools of 12. */
export class Table {
  play = { log: [] };
  /** The names of those who act. */
  acting;

  constructor(map, names = ['Ana']) {
    this.prepared = typeof map === 'string' ? mapOf(map) : map;
    this.acting = names;
    for (const Name of names) this.do(writeSheet(), { Name });
    if (names.length > 0) this.do(placeAt(Object.keys(this.prepared.frames)[0]));
  }

  get state() {
    return replay(this.prepared, this.play);
  }

  get map() {
    return this.state.map;
  }

  id = (name) => named(this.map, name).id;
  who = (name) => [...this.state.party.values()].find((character) => character.name === name);
  where = (name = this.acting[0]) => this.map.frames[this.who(name).place]?.name;
  frames = () => Object.values(this.map.frames).map(({ name }) => name);
  exit = (name) =>
    exitsOf(this.map, this.who(this.acting[0]).place).find((exit) => exit.name.startsWith(name));

  /** The outcome of an action, which is not recorded. */
  try(action, answers = {}) {
    const who = this.acting.flatMap((name) => this.who(name)?.id ?? []);
    return perform(this.state, action, { who, answers, seed: `seed ${this.play.log.length}` });
  }

  do(action, answers = {}) {
    const { result, questions } = this.try(action, answers);
    if (!result.ok) throw new Error(result.reason);
    const asked = questions.flatMap(({ label }) => [label, `${label}, eased`, `${label}, Effort`]);
    const stray = Object.keys(answers).find((label) => !asked.includes(label));
    if (stray)
      throw new Error(`Nobody asked for “${stray}”, only ${questions.map(({ label }) => label)}`);
    this.play = withEvent(this.play, result.value.event);
    return { ...result.value.event, text: result.value.event.lines.join(' '), questions };
  }

  go = (name, answers) => this.do(goThrough(this.exit(name)), answers);
  walk = (name, answers) => this.do(walkTo(this.id(name)), answers);
  unlock = (name, method, answers) => this.do(openLock(this.exit(name), method), answers);
  use = (name, answers) => this.do(power(name), answers);
}

export function power(name) {
  return usePower(POWERS.find((each) => each.name === name));
}

/** The difficulty, after easing, of each d20 that an action asked for. */
export function difficulties({ questions }) {
  return questions.filter(({ kind }) => kind === 'check').map(({ difficulty }) => difficulty);
}

/** One of the small outlines in the fixtures. */
export function caseMap(name) {
  return mapOf(readFileSync(`tests/fixtures/cases/${name}.md`, 'utf8'));
}
