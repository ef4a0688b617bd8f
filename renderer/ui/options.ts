import fuzzysort from 'fuzzysort';
import type { Option } from './types';

export function optionsOf<V extends string>(labels: Record<V, string>): Option<V>[] {
  // Object.keys forgets the key type.
  return (Object.keys(labels) as V[]).map((value) => ({ value, label: labels[value] }));
}

/** The options that match what was typed, best first. */
export function filterOptions<O extends Option<unknown>>(
  options: readonly O[],
  query: string,
): readonly O[] {
  if (query.trim() === '') return options;
  const matches = fuzzysort.go(query, options, {
    keys: ['label', 'detail'],
    limit: 200,
    threshold: 0.2,
    // A match in the label outranks one in the detail.
    scoreFn: (match) => match.score * (match[0]?.score ? 1 : 0.6),
  });
  return matches.map((match) => match.obj);
}
