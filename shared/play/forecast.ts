import { nearestWayOut, usualCost } from '../analysis/routes';
import { isIdOf, type ElementId, type FrameId, type PlaceId } from '../model/ids';
import type { Menace } from '../model/play/effects';
import { nameOf } from '../model/map';
import { quotedList } from '../rules/wording';
import { namesOf } from './characters';
import { framesLostWith } from './changes/erase';
import { writeSpan } from './clock';
import { WAVE_TIMES } from './powers/menaces';
import { groupsOf, type PlayState } from './state';
import { escapesOf, writeEscape } from './way-out';

export interface Wave {
  frames: FrameId[];
  /** From now. Below 0 where it is overdue. */
  seconds: number;
}

export function writeDue({ seconds }: Wave): string {
  return seconds > 0 ? `In ${writeSpan(seconds)}` : 'Now';
}

function wavesOf({ map, clock }: PlayState, { kind, waves, due }: Menace): Wave[] {
  const fallen = new Set<FrameId>();
  return waves
    .map((wave) => [...framesLostWith(map, wave)].filter((id) => !fallen.has(id) && fallen.add(id)))
    .filter((frames) => frames.length > 0)
    .map((frames, index) => ({ frames, seconds: due - clock + index * WAVE_TIMES[kind] }));
}

/** The first wave, counted from 0, after which no way out is left from a place. */
function waveThatCutsOff({ map }: PlayState, from: PlaceId, waves: Wave[]): number | undefined {
  const waveOf = new Map<ElementId | undefined, number>(
    waves.flatMap(({ frames }, index) => frames.map((id) => [id, index])),
  );
  const cost = usualCost('all');
  const isCutOff = (last: number): boolean => {
    const isGone = (id: ElementId | undefined): boolean => (waveOf.get(id) ?? Infinity) <= last;
    // Those whose own frame falls land next door, so they lose only its vertices and conduits.
    return !nearestWayOut(map, from, {
      costOf: (passage) => {
        const leadsOut = passage.to.exits.length === 0 || isIdOf('conduits', passage.via);
        return isGone(passage.to.frame?.id) || (leadsOut && isGone(passage.from.frame?.id))
          ? undefined
          : cost(passage);
      },
    });
  };
  if (isCutOff(-1) || !isCutOff(waves.length - 1)) return undefined;
  let [safe, cut] = [-1, waves.length - 1];
  while (cut - safe > 1) {
    const middle = (safe + cut) >> 1;
    if (isCutOff(middle)) cut = middle;
    else safe = middle;
  }
  return cut;
}

/** When the waves cut each part of the party off from home, if they stay put. With no party, from `place`. */
function cutOffWarnings(state: PlayState, waves: Wave[], place?: PlaceId): string[] {
  const groups = [...groupsOf(state)].map(([from, group]) => ({ from, who: namesOf(group) }));
  if (groups.length === 0 && place) groups.push({ from: place, who: nameOf(state.map, place) });
  return groups.flatMap(({ from, who }) => {
    const wave = waves[waveThatCutsOff(state, from, waves) ?? -1];
    if (!wave) return [];
    return `${writeDue(wave)}, losing ${quotedList(state.map, wave.frames)} cuts ${who} off from home.`;
  });
}

export interface Forecast {
  warnings: string[];
  /** Each way out that gets longer or shorter. */
  notes: string[];
  /** Still to come from a menace that this sets loose or moves on. */
  waves: Wave[];
}

/** What a change to the map means for getting home. */
export function forecast(before: PlayState, after: PlayState, place?: PlaceId): Forecast {
  const menace = [...after.effects.values()].find(
    (effect) => effect.menace && effect !== before.effects.get(effect.id),
  )?.menace;
  const waves = menace ? wavesOf(after, menace) : [];
  const warnings = cutOffWarnings(after, waves, place);
  const notes: string[] = [];
  if (after.map === before.map) return { warnings, notes, waves };
  const old = escapesOf(before);
  for (const escape of escapesOf(after)) {
    const was = old.find(({ group }) => group.some(({ id }) => id === escape.group[0]?.id));
    const who = namesOf(escape.group);
    if (!was || writeEscape(was) === writeEscape(escape)) continue;
    if (escape.way)
      notes.push(`The way out for ${who}: ${writeEscape(escape)}. It was ${writeEscape(was)}.`);
    else warnings.push(`This cuts ${who} off from home.`);
  }
  return { warnings, notes, waves };
}
