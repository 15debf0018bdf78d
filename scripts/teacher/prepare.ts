// Writes what teacher.py reads: npx tsx scripts/teacher/prepare.ts CORPORA WORK
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fold } from '../../src/text/fold.js';
import { readModernSentences, readModernWords, readSegmenterLexicon, readWordList } from '../models/sources.js';
import { readCorrections } from './corrections.js';
import { chooseSentences } from './modern-text.js';
import { NameSwapper } from './names.js';

const PUNCTUATION = /^\p{P}+$/u;
const MADE_UP_NAMES = 300;
/** About half of those chosen. The corrections are of sentences from the other half. */
const LABELLED_SENTENCES = 208_000;

const [corpora, work] = process.argv.slice(2);
if (!work) throw new Error('give the folder of corpora, and a working folder');

/** Our sentences are all well punctuated, and titles and posts are not, so a third lose their last mark or all marks. */
function varied(sentences: string[][], pass: number): string[][] {
  return sentences.map((words, i) => {
    if ((i + pass) % 3 > 0) return words;
    return words.filter((word, place) => !PUNCTUATION.test(word) || (i % 2 === 0 && place < words.length - 1));
  });
}

const listed = (name: string): string[] => readWordList(corpora, name).map(([word]) => word);
const lists = {
  cedict: listed('cc-cedict-simplified'),
  idioms: listed('idioms'),
  jieba: readSegmenterLexicon().map(({ word }) => word),
  own: readModernWords().map(({ word }) => word),
  pinyin: listed('frequency-android-pinyin'),
};
mkdirSync(join(work, 'lists'), { recursive: true });
for (const [name, words] of Object.entries(lists)) {
  const folded = new Set(words.filter((word) => word.length > 1).map(fold));
  writeFileSync(join(work, 'lists', `${name}.txt`), [...folded].join('\n'));
}

const raw = chooseSentences(join(corpora, 'modern-text'));
writeFileSync(join(work, 'raw.txt'), `${raw.slice(0, LABELLED_SENTENCES).join('\n')}\n`);

const own = readModernSentences().map(({ words }) => words);
const corrections = readCorrections(raw);
const madeUp = new NameSwapper(corpora).addressesAndCompanies(MADE_UP_NAMES);
const passes = [
  [...varied(own, 1), ...corrections],
  [...corrections, ...varied(own, 0).filter((_, i) => i % 5 === 1), ...madeUp],
];
const lessons = passes.map((pass) => pass.flatMap((words) => fold(words.join(' ')) || []).join('\n'));
writeFileSync(join(work, 'lessons.txt'), lessons.join('\n\n'));
