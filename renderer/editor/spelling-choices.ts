import { z } from 'zod';
import { MAX_PREFERENCE_CHARS } from '../../shared/ipc/preferences';
import { preference } from '../platform/preferences.svelte';

export const checksSpelling = preference('spelling.on', z.boolean(), true);
export const ownWords = preference('spelling.words', z.array(z.string()), []);

/** When the list is full, the oldest words make room. */
export function learn(word: string): void {
  const words = [...ownWords.value, word];
  while (JSON.stringify(words).length > MAX_PREFERENCE_CHARS) words.shift();
  ownWords.value = words;
}
