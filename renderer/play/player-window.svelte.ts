import { z } from 'zod';
import { closePlayerWindow, showToPlayers } from '../../shared/ipc/play';
import { knowledgeOf, whatTheyHaveSeen } from '../../shared/play/as-left';
import { writeClock } from '../../shared/play/clock';
import { passageForPlayers } from '../../shared/views/player-view';
import type { Passage } from '../../shared/views/player-view-types';
import { playersScreen, type Moment, type PlayersScreen } from '../../shared/views/players-screen';
import { updateFrom } from '../../shared/views/view-update';
import { invoke } from '../platform/bridge';
import { preference } from '../platform/preferences.svelte';
import { session } from '../session/session.svelte';

/** What the GM lets the players' window show. Blank and Hold outlast its closing, and can precede its opening. */
class PlayerWindow {
  isOpen = $state(false);
  isBlank = $state(false);
  readonly clock = preference('players-clock', z.boolean(), false);
  /** `written` is the GM's own text, which is never sent. */
  shown: { written: string; passage: Passage } | undefined = $state.raw();
  #held: Moment | undefined = $state.raw();
  #sent: PlayersScreen | undefined;

  readonly #now: Moment = $derived({
    view: whatTheyHaveSeen(session.game, session.plane),
    clock: writeClock(session.game.clock),
  });

  readonly screen: PlayersScreen = $derived(
    playersScreen({
      moment: this.isBlank ? undefined : (this.#held ?? this.#now),
      withClock: this.clock.value,
      passage: this.shown?.passage,
    }),
  );

  get isHeld(): boolean {
    return this.#held !== undefined;
  }

  async toggle(): Promise<void> {
    if (this.isOpen) return invoke(closePlayerWindow);
    await this.send({ open: true });
    this.isOpen = true;
  }

  closed(): void {
    this.isOpen = false;
    this.shown = undefined;
  }

  /** For when another project is opened. */
  reset(): void {
    this.#held = this.shown = undefined;
  }

  toggleBlank(): void {
    // Over a blank window a passage can be shown, and Blank must always leave nothing.
    this.isBlank = !this.isBlank || this.shown !== undefined;
    this.shown = undefined;
  }

  toggleHold(): void {
    this.#held = this.#held ? undefined : this.#now;
  }

  show(written: string): void {
    const { game } = session;
    const passage = passageForPlayers(game.map, written, knowledgeOf(game));
    if (passage.text) this.shown = { written, passage };
    else session.notify('All of that is for you alone, so there is nothing to show.');
  }

  /** Opens the window, or brings it up to date. */
  send({ open }: { open: boolean }): Promise<void> {
    const update = updateFrom(open ? undefined : this.#sent, this.screen);
    this.#sent = this.screen;
    return invoke(showToPlayers, { update, open });
  }
}

export const playerWindow = new PlayerWindow();
