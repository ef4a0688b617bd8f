import { fail, ok, type Failure, type Result } from '../base/result';
import { recordingDice, type Recorder, type Roll } from '../dice/recorder';
import type { Edit } from '../edits/edit';
import type { Options } from '../generate/options';
import type { ElementId, PlaceId } from '../model/ids';
import {
  factSchema,
  type Addition,
  type NewEffect,
  type NewFact,
  type PlayEvent,
} from '../model/log';
import { nameOf, type AtlasMap } from '../model/map';
import { SECONDS } from '../rules/durations';
import { eased, succeeds, writeDifficulty } from '../rules/levels';
import { additionBy } from './changes/add';
import { applyFact } from './facts';
import { easingLabel, MAX_EASING, type Answers, type Choice, type Question } from './questions';
import { copyOf, type Character, type PlayState } from './state';

/** Something done at the table. It asks its turn for whatever it needs, and tells it what follows. */
export interface Action {
  title: string;
  description?: string;
  /** Its preview shows the map. */
  showsMap?: boolean;
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- most actions return nothing
  run(turn: Turn): Failure | undefined | void;
}

export interface Setting {
  /** The characters who act. */
  who?: readonly number[];
  /** Where it happens, if none of them is anywhere. */
  at?: PlaceId | undefined;
  answers?: Answers;
  /** For the dice that nobody has entered. */
  seed: string;
  /** Takes each d20 that nobody has entered as a success, so that a preview gives no roll away. */
  rehearsal?: boolean;
  /** The GM's own tables and settings, for whatever is generated. */
  generator?: Omit<Options, 'seed' | 'nodes'>;
}

export interface Outcome {
  questions: Question[];
  result: Result<{ event: PlayEvent; state: PlayState; focus: PlaceId | undefined }>;
}

/** One action while it is being resolved. Each fact takes effect at once, on its own copy of the state. */
export class Turn {
  readonly state: PlayState;
  readonly questions: Question[] = [];
  readonly event: PlayEvent = { lines: [], heading: false, rolls: [], facts: [] };
  /** Where it was aimed, which need not be where anyone is. */
  focus: PlaceId | undefined;
  readonly #setting: Setting;
  readonly #rolls: (readonly Roll[])[] = [];

  constructor(state: PlayState, setting: Setting) {
    this.state = copyOf(state);
    this.#setting = setting;
  }

  get map(): AtlasMap {
    return this.state.map;
  }

  /** Those who act, as they now are. */
  get group(): Character[] {
    return (this.#setting.who ?? []).flatMap((id) => this.state.party.get(id) ?? []);
  }

  get here(): PlaceId | undefined {
    return this.group.find(({ place }) => place)?.place ?? this.#setting.at;
  }

  get seed(): string {
    return this.#setting.seed;
  }

  get generator(): Omit<Options, 'nodes'> {
    return { ...this.#setting.generator, seed: this.seed };
  }

  get rolls(): Roll[] {
    return this.#rolls.flat();
  }

  name(id: ElementId): string {
    return nameOf(this.map, id);
  }

  say(line: string): void {
    this.event.lines.push(line);
  }

  record(newFact: NewFact): void {
    const fact = factSchema.parse(newFact);
    this.event.facts.push(fact);
    applyFact(this.state, fact);
  }

  /** Lets time pass, and says what runs out meanwhile. */
  pass(seconds: number): void {
    const running = [...this.state.effects.values()];
    if (seconds > 0) this.record({ kind: 'time', seconds: Math.round(seconds) });
    const over = running.filter(
      ({ id, name, mark }) => name && mark !== 'open' && !this.state.effects.has(id),
    );
    if (over.length > 0) this.say(`Time is up. ${over.map(({ name }) => name).join('. ')}.`);
  }

  spendActions(actions = 1): void {
    this.pass(actions * SECONDS.action);
  }

  begin(effect: NewEffect): void {
    this.record({ kind: 'effect', effect: { ...effect, id: this.state.lastSerial + 1 } });
  }

  /** Begins an effect that adds to the map whatever an edit would. */
  build(edit: Edit, effect: NewEffect): Result<Addition> {
    const addition = additionBy(edit, this.state, this.state.lastSerial + 1);
    if (addition.ok) this.begin({ ...effect, changes: [addition.value] });
    return addition;
  }

  /** With one option there is nothing to ask, and with none no answer. */
  choose<T extends Choice>(
    label: string,
    options: readonly T[],
    usual?: Choice['id'],
  ): T | undefined {
    const find = (id: unknown): T | undefined => options.find((option) => option.id === id);
    const chosen = find(this.#answer(label)) ?? find(usual) ?? options[0];
    if (chosen && options.length > 1) {
      this.questions.push({ kind: 'choice', label, options, value: chosen.id });
    }
    return chosen;
  }

  pick<I extends ElementId>(label: string, ids: readonly I[], usual?: ElementId): I | undefined {
    const options = ids.map((id) => ({ id, name: this.name(id) }));
    return this.choose(label, options, usual)?.id;
  }

  number(label: string, usual: number, min: number, max: number): number {
    const value = this.#wholeAnswer(label, min, max) ?? usual;
    this.questions.push({ kind: 'number', label, value, min, max });
    return value;
  }

  flag(label: string, usual: boolean): boolean {
    const answer = this.#answer(label);
    const value = typeof answer === 'boolean' ? answer : usual;
    this.questions.push({ kind: 'flag', label, value });
    return value;
  }

  text(label: string, usual = ''): string {
    const value = String(this.#answer(label) ?? usual);
    this.questions.push({ kind: 'text', label, value });
    return value.trim();
  }

  /** Dice for a table. `field` is the roll that the GM may enter. */
  dice(label: string, sides: number, field = label): Recorder {
    const face = this.#wholeAnswer(label, 1, sides);
    this.questions.push({ kind: 'die', label, sides, face });
    return this.#recorder(label, face === undefined ? {} : { [field]: [face] });
  }

  die(label: string, sides: number): number {
    return this.dice(label, sides).roll(label, `d${sides}`);
  }

  /** A player's d20, with their easing. One eased to 0 needs no roll, and has no face. */
  check(
    label: string,
    base: number,
    assets = 0,
  ): { success: boolean; face?: number; difficulty: number } {
    const easing = this.#wholeAnswer(easingLabel(label), -MAX_EASING, MAX_EASING) ?? assets;
    const difficulty = eased(base, easing);
    const entered = this.#wholeAnswer(label, 1, 20);
    this.questions.push({ kind: 'check', label, base, easing, difficulty, face: entered });
    if (difficulty === 0) return { success: true, difficulty };
    if (entered === undefined && this.#setting.rehearsal) return { success: true, difficulty };
    const verdict = (face: number): string =>
      `${succeeds(face, difficulty) ? 'success' : 'failure'} against ${writeDifficulty(difficulty)}`;
    const dice = this.#recorder(label, entered === undefined ? {} : { [label]: [entered] });
    const face = dice.roll(label, 'd20', verdict);
    if (face === 1) this.say('A natural 1: the GM may intrude.');
    return { success: succeeds(face, difficulty), face, difficulty };
  }

  #recorder(label: string, real: Record<string, number[]>): Recorder {
    const recorder = recordingDice(`${this.#setting.seed}/${label}`, real);
    this.#rolls.push(recorder.rolls);
    return recorder;
  }

  #answer(label: string): string | number | boolean | undefined {
    return this.#setting.answers?.[label];
  }

  #wholeAnswer(label: string, min: number, max: number): number | undefined {
    const answer = this.#answer(label);
    const isWhole = typeof answer === 'number' && Number.isInteger(answer);
    return isWhole && answer >= min && answer <= max ? answer : undefined;
  }
}

/** Resolves an action with the answers so far. It changes nothing, so it also serves as a preview. */
export function perform(state: PlayState, action: Action, setting: Setting): Outcome {
  const turn = new Turn(state, setting);
  const refusal = action.run(turn);
  const { questions, event, rolls } = turn;
  if (refusal) return { questions, result: refusal };
  if (event.lines.length === 0) return { questions, result: fail('That would change nothing.') };
  return {
    questions,
    result: ok({ event: { ...event, rolls }, state: turn.state, focus: turn.focus }),
  };
}
