import { isBeing, isItem, type Entry } from '../../shared/catalogue/entry';
import { glitchFrom, hazardFrom, qualityFrom, rollGlitch } from '../../shared/catalogue/make';
import { misfit } from '../../shared/catalogue/place-entry';
import { recordingDice, type Recorder } from '../../shared/dice/recorder';
import { sidesOf } from '../../shared/dice/table';
import type { Glitch, Quality } from '../../shared/model/fields';
import type { ElementId } from '../../shared/model/ids';
import type { Hazard } from '../../shared/model/locks';
import { dialogs } from '../session/dialogs.svelte';
import { freshSeed } from '../session/fresh-seed';
import { session } from '../session/session.svelte';
import { addEntry } from './drop';
import { library } from './library.svelte';
import PickDialog from './PickDialog.svelte';

/** A button that rolls, and then tells the GM what the dice said. */
function rollButton(label: string, roll: (dice: Recorder) => void): { label: string; run(): void } {
  return {
    label,
    run() {
      const dice = recordingDice(freshSeed());
      roll(dice);
      const said = dice.rolls.map(({ results, outcome }) => `${results.join(' + ')}: ${outcome}`);
      session.notify(`Rolled ${said.join('; ')}.`);
    },
  };
}

/** Offers the GM's own entries of a kind, and the rows of its table, which may be a pack's. */
function pickFromTable(
  kind: 'hazard' | 'quality',
  table: readonly (Entry & { from: number; to: number })[],
  onpick: (entry: Entry) => void,
): void {
  const own = library.entries.filter((entry) => entry.kind === kind && !entry.roll);
  const rows = table.map((row) => ({ ...row, roll: { from: row.from, to: row.to } }));
  const roll = (dice: Recorder): void => onpick(dice.rollOn(kind, table, ({ name }) => name));
  void dialogs.open(PickDialog, {
    title: `Pick or roll a ${kind}`,
    entries: [...own, ...rows],
    onpick,
    rolls: [rollButton(`Roll d${sidesOf(table)}`, roll)],
  });
}

export function pickHazard(onpick: (hazard: Hazard) => void): void {
  pickFromTable('hazard', library.tables.hazards, (entry) => {
    if (entry.kind === 'hazard') onpick(hazardFrom(entry));
  });
}

export function pickQuality(level: number, onpick: (quality: Quality) => void): void {
  pickFromTable('quality', library.tables.qualities, (entry) => {
    if (entry.kind === 'quality') onpick(qualityFrom(entry, level));
  });
}

export function pickGlitch(onpick: (glitch: Glitch) => void): void {
  void dialogs.open(PickDialog, {
    title: 'Pick or roll a glitch',
    entries: library.entries.filter(({ kind }) => kind === 'glitch'),
    onpick: (entry: Entry) => entry.kind === 'glitch' && onpick(glitchFrom(entry)),
    rolls: (['minor', 'major'] as const).map((severity) =>
      rollButton(`Roll ${severity}`, (dice) => onpick(rollGlitch(dice, severity))),
    ),
  });
}

/** Whatever can go in or on the target, creatures and items first. */
export function pickFor(target: ElementId): void {
  const fitting = library.entries.filter((entry) => !misfit(entry, target));
  const isContents = (entry: Entry): boolean => isBeing(entry) || isItem(entry);
  void dialogs.open(PickDialog, {
    title: 'Add from the catalogue',
    entries: fitting.toSorted((a, b) => Number(isContents(b)) - Number(isContents(a))),
    onpick: (entry: Entry) => addEntry(entry, target),
  });
}
