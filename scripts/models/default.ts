// Rebuilds the default and lite models: npx tsx scripts/models/default.ts PATH/TO/train.pos.txt
import { join } from 'node:path';
import { saveModel } from '../../src/node/load.js';
import { trainLinear } from '../../src/train/linear/train.js';
import { CREDITS, ROOT, readJiebaWords, readModernSentences, readModernWords, readPeoplesDaily } from './sources.js';

/** How many pairs and words each model keeps. */
const SIZES = { default: 220_000, lite: 38_000 };
const MODERN_WEIGHT = 3;
/** jieba gives a frequency of 3 or less to words that it never counted. The longer of those are mostly phrases. */
const UNCOUNTED = 3;

const [corpusPath] = process.argv.slice(2);
if (!corpusPath) throw new Error("give the path of People's Daily for January 1998, as word/tag");

const modern = readModernSentences().map((sentence) => ({ ...sentence, weight: MODERN_WEIGHT }));
const jieba = readJiebaWords().filter(({ word, frequency = 0 }) => frequency > UNCOUNTED || word.length === 2);
const sentences = [...readPeoplesDaily(corpusPath), ...modern];
const lexicons = [jieba, readModernWords()];
const data = [CREDITS.peoplesDaily, CREDITS.jieba, CREDITS.modern];
for (const [name, maxNgrams] of Object.entries(SIZES)) {
  saveModel(join(ROOT, `models/${name}.qieci`), trainLinear(sentences, { lexicons, maxNgrams, data }));
}
