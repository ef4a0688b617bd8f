import type { Failure, Result } from '../base/result';
import { recordingDice, type Recorder, type Roll } from '../dice/recorder';
import type { Edit } from '../edits/edit';
import type { Options } from '../generate/options';
import type { ElementId, PlaceId } from '../model/ids';
import { factSchema, type NewFact, type PlayEvent } from '../model/log';
import type { Addition, NewEffect } from '../model/play/effects';
import { nameOf, type AtlasMap } from '../model/map';
import { SECONDS } from '../rules/durations';
import { eased, succeeds, writeDifficulty } from '../rules/levels';
import { additionBy } from './changes/add';
import { isAble } from './characters';
import { untilClockChanges } from './effects';
import { applyFact } from './facts';
import { spending, timeInHand, type Stay } from './passing-time';
import {
  easingLabel,
  effortLabel,
  MAX_EASING,
  type Answers,
  type Choice,
  type Question,
} from './questions';
import { copyOf, isAlive, type Character, type PlayState } from './state';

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
  /** Takes each d20 that nobody has entered as a success, if it could be one, so that a preview gives no roll away. */
  rehearsal?: boolean;
  /** The GM's own tables and settings, for whatever is generated. */
  generator?: Omit<Options, 'seed' | 'nodes'>;
}

/** A d20 as it fell. One eased to 0 needs no roll, and has no face. */
export interface Check {
  success: boolean;
  face?: number;
  difficulty: number;
  /** The levels applied. */
  effort: number;
}

/** One action while it is being resolved. Each fact takes effect at once, on its own copy of the state. */
export class Turn {
  readonly state: PlayState;
  readonly questions: Question[] = [];
  readonly event: PlayEvent = { lines: [], heading: false, rolls: [], facts: [] };
  /** The time that each has lived through in it, for what comes due afterwards. */
  readonly stays: Stay[] = [];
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

  /** Those who act, as they now are. The dead do not. */
  get group(): Character[] {
    return (this.#setting.who ?? [])
      .flatMap((id) => this.state.party.get(id) ?? [])
      .filter(isAlive);
  }

  /** Those of the group who can do more than move. */
  get able(): Character[] {
    return this.group.filter((who) => isAble(this.state, who));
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

  /** A character, with all that has befallen them in this action. */
  now(who: Character): Character {
    return this.state.party.get(who.id) ?? who;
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

  /**
   * Lets time pass for some, and says what runs out. With nobody, for all. It passes as it does
   * where they are, or in the place that they `spentIn` and have since left.
   */
  pass(seconds: number, who: readonly Character[] = this.group, spentIn?: PlaceId): void {
    if (seconds <= 0) return;
    const running = [...this.state.effects.values()];
    const group = who.map((each) => ({ ...this.now(each), ...(spentIn && { place: spentIn }) }));
    const at = group[0]?.place ?? this.here;
    const steady = Math.min(seconds, untilClockChanges(this.state, at));
    const { fact, stays } = spending(this.state, group, at, Math.round(steady));
    this.record(fact);
    this.stays.push(...stays);
    const over = running.filter(
      ({ id, name, mark }) => name && mark !== 'open' && !this.state.effects.has(id),
    );
    if (over.length > 0) this.say(`Time is up. ${over.map(({ name }) => name).join('. ')}.`);
    this.pass(seconds - steady, who, spentIn);
  }

  /** In a fight, an action is the turn of those who take it, and the round pays for its time. */
  spendActions(actions = 1): void {
    const { here } = this;
    const isInFight = here !== undefined && this.state.fights.has(here);
    this.pass((isInFight ? actions - 1 : actions) * SECONDS.action);
  }

  begin(effect: NewEffect): void {
    const { group } = this;
    const seconds = timeInHand(group);
    const who = group.find(({ inHand }) => inHand === seconds)?.id;
    const isTimed = effect.lasts !== undefined || effect.menace;
    const behind = isTimed && who && seconds > 0 && { behind: { who, seconds } };
    this.record({
      kind: 'effect',
      effect: { ...effect, ...behind, id: this.state.lastSerial + 1 },
    });
  }

  /** Begins an effect that adds to the map whatever an edit would. */
  build(edit: Edit, effect: NewEffect): Result<Addition> {
    const addition = additionBy(edit, this.state, this.state.lastSerial + 1);
    if (addition.ok) this.begin({ ...effect, changes: [addition.value] });
    return addition;
  }

  /** With one option there is nothing to ask, and with none no answer. */
  choose<T extends Choice>(
    asked: string,
    options: readonly T[],
    usual?: Choice['id'],
  ): T | undefined {
    const label = this.#unique(asked);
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

  number(asked: string, usual: number, min: number, max: number): number {
    const label = this.#unique(asked);
    const value = this.#wholeAnswer(label, min, max) ?? usual;
    this.questions.push({ kind: 'number', label, value, min, max });
    return value;
  }

  flag(asked: string, usual: boolean): boolean {
    const label = this.#unique(asked);
    const answer = this.#answer(label);
    const value = typeof answer === 'boolean' ? answer : usual;
    this.questions.push({ kind: 'flag', label, value });
    return value;
  }

  text(asked: string, usual = ''): string {
    const label = this.#unique(asked);
    const value = String(this.#answer(label) ?? usual);
    this.questions.push({ kind: 'text', label, value });
    return value.trim();
  }

  /** Dice for a table. `field` is the roll that the GM may enter. */
  dice(asked: string, sides: number, field = asked): Recorder {
    const label = this.#unique(asked);
    const face = this.#wholeAnswer(label, 1, sides);
    this.questions.push({ kind: 'die', label, sides, face });
    return this.#recorder(label, face === undefined ? {} : { [field]: [face] });
  }

  /** Dice that nobody rolls by hand, whose result the GM can change afterwards. */
  ownDice(label: string): Recorder {
    return recordingDice(`${this.#setting.seed}/${label}`);
  }

  die(label: string, sides: number): number {
    return this.dice(label, sides).roll(label, `d${sides}`);
  }

  /** A die that the last tick calls for, and so needs no words of its own on the screen. */
  dieOfTick(label: string, sides: number): number {
    const isAfterTick = this.questions.at(-1)?.kind === 'flag';
    const face = this.die(label, sides);
    const asked = this.questions.at(-1);
    if (asked?.kind === 'die') asked.besideTick = isAfterTick;
    return face;
  }

  /** A player's d20, with their easing and up to so much Effort, which is the caller's to pay for. */
  check(asked: string, base: number, assets = 0, mostEffort = 0): Check {
    const label = this.#unique(asked);
    const effort = this.#wholeAnswer(effortLabel(label), 0, mostEffort) ?? 0;
    const easing = this.#wholeAnswer(easingLabel(label), -MAX_EASING, MAX_EASING) ?? assets;
    const difficulty = eased(base, easing + effort);
    const entered = this.#wholeAnswer(label, 1, 20);
    const asking = { label, base, easing, effort, mostEffort, difficulty, face: entered };
    this.questions.push({ kind: 'check', ...asking });
    if (difficulty === 0 || (entered === undefined && this.#setting.rehearsal))
      return { success: succeeds(20, difficulty), difficulty, effort };
    const verdict = (face: number): string =>
      `${succeeds(face, difficulty) ? 'success' : 'failure'} against ${writeDifficulty(difficulty)}`;
    const dice = this.#recorder(label, entered === undefined ? {} : { [label]: [entered] });
    const face = dice.roll(label, 'd20', verdict);
    if (face === 1) this.say('A natural 1: the GM may intrude.');
    return { success: succeeds(face, difficulty), face, difficulty, effort };
  }

  /** An answer is known by its label, so the same question asked again gets a number. */
  #unique(asked: string): string {
    let label = asked;
    for (let time = 2; this.questions.some((question) => question.label === label); time++)
      label = `${asked} (${time})`;
    return label;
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
