import gameWords from '../../assets/game-words.json' with { type: 'json' };
import { memoise } from '../../shared/base/memoise';
import { LINKABLE } from '../../shared/model/link-targets';
import { givenName, recordOf, type AtlasMap, type MapElement } from '../../shared/model/map';
import { ownWords } from './spelling-choices';
import type { SpellingQuestion } from './spelling-worker';

/** Only English is known, so words of other scripts are left alone. */
export const WORD =
  /(?<![\p{L}\p{N}_])\p{Script=Latin}+(?:['’]\p{Script=Latin}+)*(?![\p{L}\p{N}_])/gu;

const ABBREVIATION = /^\p{Lu}+(?:['’]?s)?$/u;
const LONGEST_WORD = 40;

let worker: Worker | undefined;
const waiting: ((words: string[]) => void)[] = [];

/** The dictionary is read when it is first asked, and not by the window's own thread. */
function ask(question: SpellingQuestion): Promise<string[]> {
  worker ??= Object.assign(
    new Worker(new URL('./spelling-worker.ts', import.meta.url), { type: 'module' }),
    {
      onmessage: ({ data }: MessageEvent<string[]>) => waiting.shift()?.(data),
    },
  );
  worker.postMessage(question);
  return new Promise((resolve) => waiting.push(resolve));
}

const straight = (word: string): string => word.replaceAll('’', "'");
const wordsOf = (text: string): string[] => straight(text).toLowerCase().match(WORD) ?? [];

const GAME_WORDS = new Set(gameWords);
const wordsInNames = memoise(
  (record: Record<string, MapElement>) =>
    new Set(Object.values(record).flatMap((each) => wordsOf(givenName(each)))),
);

/** The game's words, the GM's own, and those in the adventure's names, with their plurals and possessives. */
function isKnownIn(map: AtlasMap): (word: string) => boolean {
  const lists = [
    GAME_WORDS,
    new Set([...ownWords.value, map.title].flatMap(wordsOf)),
    ...LINKABLE.map((collection) => wordsInNames(recordOf(map, collection))),
  ];
  return (word) => {
    const whole = straight(word).toLowerCase();
    const forms = [
      whole,
      whole.replace(/'?s$/, ''),
      whole.replace(/es$/, ''),
      `${whole}s`,
      `${whole}'s`,
    ];
    return lists.some((list) => forms.some((form) => list.has(form)));
  };
}

const isWrong = new Map<string, boolean>();

export async function misspelt(map: AtlasMap, words: readonly string[]): Promise<Set<string>> {
  const isKnown = isKnownIn(map);
  const checked = [...new Set(words)].filter(
    (word) => word.length <= LONGEST_WORD && !ABBREVIATION.test(word) && !isKnown(word),
  );
  const fresh = checked.map(straight).filter((word) => !isWrong.has(word));
  const wrong = new Set(fresh.length > 0 ? await ask({ check: fresh }) : []);
  for (const word of fresh) isWrong.set(word, wrong.has(word));
  return new Set(checked.filter((word) => isWrong.get(straight(word))));
}

export function suggestionsFor(word: string): Promise<string[]> {
  return ask({ suggest: straight(word) });
}
