// Rebuilds the default and lite models from the shipped default and the teacher's odds:
// npx tsx scripts/models/default.ts CORPORA WORK
import { join } from 'node:path';
import type { Sentence } from '../../src/corpus/sentence.js';
import { splitWords } from '../../src/corpus/spaced.js';
import { WIDE_GAPS } from '../../src/linear/features.js';
import { packGap } from '../../src/linear/tables.js';
import type { DataCredit, Model } from '../../src/model/file.js';
import { saveModel } from '../../src/node/load.js';
import { trainLinear } from '../../src/train/linear/trainer.js';
import { readCorrections } from '../teacher/corrections.js';
import { chooseSentences } from '../teacher/modern-text.js';
import { NameSwapper, readPlaces } from '../teacher/names.js';
import { straddledPairs } from '../teacher/straddles.js';
import { labelText } from '../teacher/verdicts.js';
import { readOwnNames } from './entities/lists.js';
import { CREDITS, ROOT, readModernSentences, readModernWords, readSegmenterLexicon, readWordList } from './sources.js';

const MODELS = {
  default: { maxNgrams: 274_000, traps: true, epochs: 16 },
  lite: { maxNgrams: 38_200, traps: false, epochs: 10 },
};
const LEARNING = { dropout: 0.25, margin: 2, learningRate: 0.3 };
/** How many times a sentence of ours counts. */
const OWN_WEIGHT = 3;
/** How many copies of a sentence have other names. Ours show fiction and talk, which the real text is short of. */
const RENAMED = { real: 2, own: 8 };
/** The frequency that a well-known person's name is given. */
const FAME = 3000;
const CORRECTION_WEIGHT = 2;
const MADE_UP_NAMES = 4000;
/** Added to the log odds of every cut. It costs next to no F1, and fewer names swallow the character beside them. */
const CUT_BONUS = 1;

const DATA: DataCredit[] = [
  {
    name: 'Real text: encyclopedias, laws, transcripts, dialogues and manuals',
    terms: 'openly licensed (some CC BY-SA) or free of copyright; the model holds words and weights, and no sentences',
  },
  {
    name: "Real text: news, abstracts, reviews, posts, queries and shops' titles",
    terms: 'no licence is stated; the model holds words and weights, and no sentences',
  },
  {
    name: "That text's labels: Google's bert-base-chinese, fine-tuned on qieci's sentences and model-labelled corrections, and an earlier qieci model that learnt from such labels",
    terms: 'Apache-2.0; MIT',
  },
  {
    name: "Hints for that teacher alone: CC-CEDICT, by MDBG and contributors, and wainshine's idioms",
    terms: 'CC BY-SA 4.0; Apache-2.0',
  },
  CREDITS.modern,
  CREDITS.jieba,
  { name: "The words of Android's pinyin input method", terms: 'Apache-2.0' },
  { name: "China's administrative divisions, collected by modood", terms: 'WTFPL' },
  { name: 'Names of people and companies, collected by wainshine and foamliu', terms: 'Apache-2.0; MIT' },
];

/** The teacher joins a number to a masked name (李2), a product (荣耀9) or a unit (三千米). The guideline does not. */
function partNumbers(words: string[]): string[] {
  const spaced = words
    .join(' ')
    .replace(/(?<=\p{Script=Han})(?<!第)(\d+)(?=(\S?))/gu, (_, digits, next) => ` ${digits}${next && ' '}`)
    .replace(/(?<=[一二两三四五六七八九十][十百千万])(?=[米克吨元年岁人](?: |$))/g, ' ');
  return splitWords(spaced);
}

function withOtherNames(corpora: string, sentences: Sentence[]): Sentence[] {
  const names = new NameSwapper(corpora);
  const swapped = sentences.flatMap(({ words }) => {
    const other = names.swap(words);
    return other ? [other] : [];
  });
  return [...swapped, ...names.addressesAndCompanies(MADE_UP_NAMES)].map((words) => ({ words }));
}

/** The second gap of a character's row is the one before it. */
function favourCuts({ card, sections }: Model): Model {
  const bonus = packGap(0, Math.round(CUT_BONUS * (card.options.unit as number)), 0);
  const characters = sections.characters.map((weights, slot) => weights + (slot % WIDE_GAPS === 1 ? bonus : 0));
  return { card, sections: { ...sections, characters } };
}

const [corpora, work] = process.argv.slice(2);
if (!work) throw new Error("give the folder of corpora and the teacher's working folder");

const sample = chooseSentences(join(corpora, 'modern-text'));
const real = labelText(sample, work).map(({ words, weight }) => ({ words: partNumbers(words), weight }));
const own = readModernSentences();
const jieba = readSegmenterLexicon();
const sentences = [
  ...real,
  ...withOtherNames(corpora, [...Array(RENAMED.real).fill(real), ...Array(RENAMED.own).fill(own)].flat()),
  ...straddledPairs(jieba, real),
  ...own.map(({ words }) => ({ words, weight: OWN_WEIGHT })),
  ...readCorrections(sample).map((words) => ({ words: partNumbers(words), weight: CORRECTION_WEIGHT })),
];
const lexicons = [
  jieba,
  readModernWords(),
  readPlaces(corpora),
  readWordList(corpora, 'frequency-android-pinyin').map(([word, count]) => ({ word, frequency: Number(count) })),
  readOwnNames().flatMap((entry) => (entry.tag === 'person' ? { ...entry, frequency: FAME } : [])),
];
for (const [name, options] of Object.entries(MODELS)) {
  const model = trainLinear(sentences, { ...LEARNING, ...options, lexicons, data: DATA });
  saveModel(join(ROOT, `models/${name}.qieci`), favourCuts(model));
}
