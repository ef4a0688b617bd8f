import type { FrameId } from '../../model/ids';
import { closingParenthesis, piecesOf } from '../../text/escapes';
import { BARRIER, CONDUIT } from '../vocabulary';
import type { Bullet } from './bullets';
import { maySuggest, type Draft, type Place } from './draft';
import { readPhrase } from './phrase';
import { findTarget, unknownTarget } from './targets';

// “Exits: north to the Yard, east to the Store (locked)”. The line stays in the notes, and makes ways as well.

const MOST_EXITS = 50;
const MOST_WORDS = 12;

interface Exit {
  place: Place;
  line: number;
  from: FrameId;
  to: FrameId;
  target: string;
  attributes: string[];
}

function afterTo(text: string): string {
  return text.replace(/^.*?\bto /i, '');
}

/** Each run of words that could be a name: first those after “to”, and the longest first. */
function* namesIn(text: string): Generator<string> {
  for (const part of new Set([afterTo(text), text])) {
    const words = part.split(' ').slice(0, MOST_WORDS);
    for (let length = words.length; length > 0; length--)
      for (let at = 0; at + length <= words.length; at++)
        yield words.slice(at, at + length).join(' ');
  }
}

function readExit(draft: Draft, place: Place, line: number, piece: string): Exit[] {
  const from = place.frame?.id;
  const phrase = readPhrase(BARRIER, piece);
  if (!from || /^(none\.?)?$/i.test(piece)) return [];
  for (const target of maySuggest(draft) ? namesIn(phrase.name) : [afterTo(phrase.name)]) {
    const to = findTarget(draft, place, target, line)?.frame;
    if (!to || to === from) continue;
    const stated = phrase.said.length > 0 ? closingParenthesis(piece)?.inside : undefined;
    const words = phrase.name.replace(target, ' ').match(/\b(locked|hidden|secret|one-way)\b/gi);
    const attributes = [...(words ?? []), ...piecesOf(stated ?? '', ',;')]
      .filter(Boolean)
      .map((word) => word.replace(/^secret$/i, 'hidden'));
    return [{ place, line, from, to, target, attributes }];
  }
  const why = unknownTarget(draft, afterTo(phrase.name));
  draft.report.push({ kind: 'not-understood', line, message: `${why} That exit makes no way.` });
  return [];
}

const pairOf = (a: string, b: string): string => [a, b].sort().join();

/** The pairs of frames that a bullet joins. */
function joinedByBullets(draft: Draft, places: Place[]): Set<string> {
  // Reading the bullets themselves reports what is doubtful about them.
  const quiet = { ...draft, report: [] };
  const pairs = places.flatMap((place) =>
    place.section.bullets.flatMap(({ word, value, line }) => {
      if (!place.frame || !['barrier', 'wall', 'conduit'].includes(word)) return [];
      const { name } = readPhrase(word === 'conduit' ? CONDUIT : BARRIER, value);
      return pairOf(place.frame.id, findTarget(quiet, place, name, line)?.frame ?? '');
    }),
  );
  return new Set(pairs);
}

/** Gives each frame a bullet for each of its exits that says something new. */
export function addExitBullets(draft: Draft, places: Place[]): void {
  const exits = places.flatMap((place) =>
    place.section.exits.flatMap(({ line, text }) =>
      piecesOf(text.replace(/ and (?=(\S+ ){0,3}to )/gi, ', '), ',;')
        .slice(0, MOST_EXITS)
        .flatMap((piece) => readExit(draft, place, line, piece)),
    ),
  );
  if (exits.length === 0) return;
  const written = joinedByBullets(draft, places);
  const described = new Set(
    exits.flatMap(({ from, to, attributes }) => (attributes.length > 0 ? `${from} ${to}` : [])),
  );
  for (const { place, line, from, to, target, attributes } of exits) {
    const isEcho = attributes.length === 0 && described.has(`${to} ${from}`);
    if (isEcho || written.has(pairOf(from, to))) continue;
    const word = draft.map.frames[to]?.node === place.frame?.node ? 'barrier' : 'conduit';
    const value = attributes.length > 0 ? `${target} (${attributes.join(', ')})` : target;
    const bullet: Bullet = {
      line,
      text: value,
      label: word,
      word,
      value,
      indent: 0,
      isBold: false,
      children: [],
    };
    place.section.bullets.push(bullet);
  }
}
