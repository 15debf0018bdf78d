// Rebuilds models/default.qieci: npx tsx scripts/models/default.ts PATH/TO/train.pos.txt
import { join } from 'node:path';
import { saveModel } from '../../src/node/load.js';
import { trainLinear } from '../../src/train/linear/train.js';
import { CREDITS, ROOT, readJiebaWords, readModernSentences, readModernWords, readPeoplesDaily } from './sources.js';

const MODERN_WEIGHT = 3;
/** jieba gives a frequency of 3 or less to words that it never counted. The longer of those are mostly phrases. */
const UNCOUNTED = 3;

const [corpusPath] = process.argv.slice(2);
if (!corpusPath) throw new Error("give the path of People's Daily for January 1998, as word/tag");

const modern = readModernSentences().map((sentence) => ({ ...sentence, weight: MODERN_WEIGHT }));
const jieba = readJiebaWords().filter(({ word, frequency = 0 }) => frequency > UNCOUNTED || word.length === 2);
const model = trainLinear([...readPeoplesDaily(corpusPath), ...modern], {
  lexicons: [jieba, readModernWords()],
  maxNgrams: 220_000,
  data: Object.values(CREDITS),
});
saveModel(join(ROOT, 'models/default.qieci'), model);
