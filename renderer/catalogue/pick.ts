import { isBeing, isItem, type Entry } from '../../shared/catalogue/entry';
import { glitchFrom, hazardFrom, qualityFrom, rollGlitch } from '../../shared/catalogue/make';
import { misfit } from '../../shared/catalogue/place-entry';
import { recordingDice, type Recorder } from '../../shared/dice/recorder';
import { sidesOf } from '../../shared/dice/table';
import type { Glitch, Quality } from '../../shared/model/fields';
import type { ElementId } from '../../shared/model/ids';
import type { Hazard } from '../../shared/model/locks';
import { freshSeed } from '../generate/fresh-seed';
import { dialogs } from '../session/dialogs.svelte';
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

const nameOfRow = ({ name }: Entry): string => name;

/** The rows of the table in use, which may be a pack's, and the GM's own entries of that kind. */
function listed(
  table: readonly (Entry & { from: number; to: number })[],
  kind: Entry['kind'],
): Entry[] {
  const own = library.entries.filter((entry) => entry.kind === kind && !entry.roll);
  return [...own, ...table.map((row) => ({ ...row, roll: { from: row.from, to: row.to } }))];
}

export function pickHazard(onpick: (hazard: Hazard) => void): void {
  const { hazards } = library.tables;
  void dialogs.open(PickDialog, {
    title: 'Pick or roll a hazard',
    entries: listed(hazards, 'hazard'),
    onpick: (entry: Entry) => entry.kind === 'hazard' && onpick(hazardFrom(entry)),
    rolls: [
      rollButton(`Roll d${sidesOf(hazards)}`, (dice) =>
        onpick(hazardFrom(dice.rollOn('hazard', hazards, nameOfRow))),
      ),
    ],
  });
}

export function pickQuality(level: number, onpick: (quality: Quality) => void): void {
  const { qualities } = library.tables;
  void dialogs.open(PickDialog, {
    title: 'Pick or roll a quality',
    entries: listed(qualities, 'quality'),
    onpick: (entry: Entry) => entry.kind === 'quality' && onpick(qualityFrom(entry, level)),
    rolls: [
      rollButton(`Roll d${sidesOf(qualities)}`, (dice) =>
        onpick(qualityFrom(dice.rollOn('quality', qualities, nameOfRow), level)),
      ),
    ],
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
