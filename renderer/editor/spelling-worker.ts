import { deburr } from 'es-toolkit';
import nspell from 'nspell';
// The packages' own entry points read the disk.
import britishAffixes from '../../node_modules/dictionary-en-gb/index.aff?raw';
import britishWords from '../../node_modules/dictionary-en-gb/index.dic?raw';
import americanAffixes from '../../node_modules/dictionary-en/index.aff?raw';
import americanWords from '../../node_modules/dictionary-en/index.dic?raw';

export type SpellingQuestion = { check: string[] } | { suggest: string };

const dictionaries = [nspell(americanAffixes, americanWords), nspell(britishAffixes, britishWords)];

/** Answers come in the order of the questions: the words that are wrong, or those that may be meant. */
onmessage = ({ data }: MessageEvent<SpellingQuestion>) =>
  postMessage(
    'check' in data
      ? data.check.filter((word) => !dictionaries.some((each) => each.correct(deburr(word))))
      : [...new Set(dictionaries.flatMap((each) => each.suggest(data.suggest).slice(0, 4)))],
  );
