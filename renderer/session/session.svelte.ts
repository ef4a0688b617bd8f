import { applyEdit, type Edit, type EditOutcome } from '../../shared/edits/edit';
import {
  NO_HISTORY,
  redo,
  remember,
  undo,
  type History,
  type Travelled,
} from '../../shared/edits/history';
import { projectOf, type Project, type Repair } from '../../shared/file/project';
import type { ElementId, PlaneId } from '../../shared/model/ids';
import type { Play } from '../../shared/model/log';
import { emptyMap, findElement, type AtlasMap } from '../../shared/model/map';
import type { OwnerId, TextPath } from '../../shared/model/texts';
import { asTheyLeftIt } from '../../shared/play/as-left';
import { replay } from '../../shared/play/replay';
import type { PlayState } from '../../shared/play/state';
import { modeOf, showingOf, type Mode, type Showing } from './mode';
import { notices, type NoticeOptions } from './notices.svelte';

interface MapState {
  map: AtlasMap;
  selection: readonly ElementId[];
}

/** A stretch of one of the adventure's texts. */
export interface Stretch {
  owner: OwnerId;
  path: TextPath;
  from: number;
  to: number;
}

/** A pause in typing longer than this starts a new undo step. */
const MERGE_WITHIN_MS = 1500;

/** On a map with more elements than this, an edit takes longer than a key press should. */
const HOLD_TYPING_ABOVE = 1000;
const TYPING_PAUSE_MS = 350;
const LONGEST_HOLD_MS = 1000;

const blank = projectOf(emptyMap());

/** The open project, and how this window is looking at it. */
class Session {
  map: AtlasMap = $state.raw(blank.map);
  play: Play = $state.raw(blank.play);
  selection: readonly ElementId[] = $state.raw([]);
  /** What loading had to mend. */
  repairs: readonly Repair[] = $state.raw([]);
  /** How many projects this window has loaded. At 0 it shows the welcome screen. */
  loads = $state(0);

  /** Lit on the map without being selected: a route, or a key's locks. */
  highlight: readonly ElementId[] = $state.raw([]);
  /** A new list each time that something should be brought into view. */
  revealed: readonly ElementId[] = $state.raw([]);
  /** The words that were last asked for, which the writing view selects. */
  revealedText: Stretch | undefined = $state.raw();
  plane: PlaneId | undefined = $state();
  mode: Mode = $state('design');

  #mapHistory: History<MapState> = $state.raw(NO_HISTORY);
  #playHistory: History<Play> = $state.raw(NO_HISTORY);
  #openStep: { mergeKey: string; at: number; base: AtlasMap } | undefined;
  #held: { edit: Edit; since: number; timer: ReturnType<typeof setTimeout> } | undefined;

  readonly project: Project = $derived({ map: this.map, play: this.play, plane: this.plane });
  /** With nothing played, the map as they left it is the design. */
  readonly showing: Showing = $derived(
    showingOf(this.mode) === 'as-left' && this.play.log.length === 0
      ? 'design'
      : showingOf(this.mode),
  );
  readonly seeAsPlayers: boolean = $derived(this.mode.endsWith('as players'));
  readonly writing: boolean = $derived(this.mode === 'write');
  /** At the table, Undo and Redo work on the record of play. */
  readonly playing: boolean = $derived(this.showing === 'play');
  /** The game so far. Nothing is replayed until it is read. */
  readonly game: PlayState = $derived(replay(this.map, this.play));
  /** The map as the party left it, while that is the one to draw, check and print. */
  readonly playedMap: AtlasMap | undefined = $derived(
    this.showing === 'design' ? undefined : asTheyLeftIt(this.game),
  );
  readonly shownMap: AtlasMap = $derived(this.playedMap ?? this.map);
  readonly undoLabel: string | undefined = $derived(
    (this.playing ? this.#playHistory : this.#mapHistory).past.at(-1)?.label,
  );
  readonly redoLabel: string | undefined = $derived(
    (this.playing ? this.#playHistory : this.#mapHistory).future.at(-1)?.label,
  );

  load({ map, play, plane }: Project, repairs: readonly Repair[] = []): void {
    this.settle();
    this.map = map;
    this.play = play;
    this.repairs = repairs;
    this.selection = this.highlight = [];
    this.#mapHistory = this.#playHistory = NO_HISTORY;
    this.plane = plane;
    this.#openStep = undefined;
    // A story with no place in it yet has nothing to draw.
    const has = (record: object): boolean => Object.keys(record).length > 0;
    this.mode = has(map.chapters) && !has(map.nodes) && !has(map.frames) ? 'write' : 'design';
    this.loads++;
  }

  /** The one way in which the map changes. A refusal is shown to the GM. */
  dispatch(edit: Edit): EditOutcome {
    this.settle();
    const now = performance.now();
    const open = this.#openStep;
    const merging =
      open &&
      open.mergeKey === edit.mergeKey &&
      (edit.supersedes || now - open.at < MERGE_WITHIN_MS)
        ? open
        : undefined;
    const outcome = applyEdit(merging && edit.supersedes ? merging.base : this.map, edit);
    if (outcome.refused) {
      this.notify(outcome.refused, { tone: 'warning' });
      return outcome;
    }
    if (outcome.map !== this.map) {
      if (!merging) this.#mapHistory = remember(this.#mapHistory, edit.label, this.#mapState());
      this.#openStep = edit.mergeKey
        ? { mergeKey: edit.mergeKey, at: now, base: merging?.base ?? this.map }
        : undefined;
    }
    this.#show({ map: outcome.map, selection: outcome.select ?? this.selection });
    return outcome;
  }

  /** Dispatches the whole text of a field. On a large map it waits for a pause in the typing. */
  type(edit: Edit): void {
    if (this.map.lastId <= HOLD_TYPING_ABOVE) this.dispatch(edit);
    else this.hold(edit);
  }

  /** Likewise, but always waits, as prose of any length must. */
  hold(edit: Edit): void {
    if (this.#held?.edit.mergeKey !== edit.mergeKey) this.settle();
    clearTimeout(this.#held?.timer);
    const since = this.#held?.since ?? performance.now();
    const wait = Math.min(TYPING_PAUSE_MS, since + LONGEST_HOLD_MS - performance.now());
    this.#held = { edit, since, timer: setTimeout(() => this.settle(), wait) };
  }

  /** Puts held typing in the map. Whatever reads the map in order to save it calls this first. */
  settle(): void {
    const held = this.#held;
    if (!held) return;
    this.#held = undefined;
    clearTimeout(held.timer);
    // The pause that counts for undo is the one before the first held key.
    if (this.#openStep) this.#openStep.at += performance.now() - held.since;
    this.dispatch(held.edit);
  }

  /** Makes the next edit a new undo step, as when a field loses the focus. */
  closeStep(): void {
    this.settle();
    this.#openStep = undefined;
  }

  /** Drops the undo step that edits with this key are still adding to, as if they had not been made. */
  takeBack(mergeKey: string | undefined): void {
    const { past } = this.#mapHistory;
    const step = past.at(-1);
    if (!step || !this.#openStep || this.#openStep.mergeKey !== mergeKey) return;
    this.#mapHistory = { past: past.slice(0, -1), future: [] };
    this.#openStep = undefined;
    this.#show(step.state);
  }

  /** With no label, the change joins the step before it. */
  changePlay(play: Play, label?: string): void {
    if (play === this.play) return;
    if (label) this.#playHistory = remember(this.#playHistory, label, this.play);
    this.play = play;
  }

  undo(): void {
    this.#travel(undo);
  }

  /** Takes back the latest edit of the design, which Undo does not reach in Play. */
  undoEdit(): void {
    this.#travel(undo, false);
  }

  redo(): void {
    this.#travel(redo);
  }

  /** Goes to the writing view, or to a map. */
  enter(view: 'write' | Showing): void {
    this.closeStep();
    this.mode = view === 'write' ? view : modeOf(view, this.seeAsPlayers);
    this.highlight = [];
  }

  showAsPlayers(asPlayers: boolean): void {
    this.mode = modeOf(this.showing, asPlayers);
  }

  select(ids: readonly ElementId[]): void {
    if (
      ids.length === this.selection.length &&
      ids.every((id, index) => id === this.selection[index])
    )
      return;
    this.selection = ids;
    this.closeStep();
  }

  /** Selects things and brings them into view. */
  reveal(ids: readonly ElementId[]): void {
    this.select(ids);
    this.revealed = [...ids];
  }

  revealText(stretch: Stretch): void {
    this.reveal(stretch.owner ? [stretch.owner] : []);
    this.revealedText = stretch;
  }

  notify(message: string, options?: NoticeOptions): void {
    notices.add(message, options);
  }

  #mapState(): MapState {
    return { map: this.map, selection: this.selection };
  }

  #show({ map, selection }: MapState): void {
    this.map = map;
    const present = selection.filter((id) => findElement(map, id));
    this.selection = present.length === selection.length ? selection : present;
    if (this.plane && !map.planes[this.plane]) this.plane = undefined;
  }

  #travel(
    step: <T>(history: History<T>, present: T) => Travelled<T> | undefined,
    inPlay = this.playing,
  ): void {
    this.closeStep();
    if (inPlay) {
      const travelled = step(this.#playHistory, this.play);
      if (!travelled) return;
      this.#playHistory = travelled.history;
      this.play = travelled.state;
    } else {
      const travelled = step(this.#mapHistory, this.#mapState());
      if (!travelled) return;
      this.#mapHistory = travelled.history;
      this.#show(travelled.state);
    }
  }
}

export const session = new Session();
