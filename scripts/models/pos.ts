// Rebuilds models/pos.qieci: npx tsx scripts/models/pos.ts PATH/TO/train.pos.txt
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Sentence } from '../../src/corpus/sentence.js';
import { parseSpaced, parseTagged } from '../../src/corpus/spaced.js';
import { saveModel } from '../../src/node/load.js';
import { trainTagger } from '../../src/train/syntax/tagger.js';
import { CREDITS, ROOT, readJiebaWords, readPeoplesDaily } from './sources.js';

/** The default segmenter joins surname and given name, and the corpus parts them. One line in this many has them joined. */
const JOINED_EVERY = 4;
/** Rarer words of jieba's list add more to the model's size than to its accuracy. */
const RARE = 8;
/** The corpus's slips of the pen. */
const CORRECTIONS: Record<string, string> = { vvn: 'vn', na: 'an' };

/** A modern word counts as if the corpus showed it this often with each of its tags. */
const MODERN_USES = 4;

/** Sentences with a weight of 0 enter the vocabulary, and teach nothing about context. */
function readModernTags(): Sentence[] {
  const lines = parseSpaced(readFileSync(new URL('modern-tags.txt', import.meta.url), 'utf8'));
  return lines.flatMap(({ words: [tags, ...words] }) => {
    if (tags === '#') return [];
    return tags
      .split(',')
      .flatMap((tag) => new Array(MODERN_USES).fill({ words, tags: words.map(() => tag), weight: 0 }));
  });
}

const [corpusPath] = process.argv.slice(2);
if (!corpusPath) throw new Error("give the path of People's Daily for January 1998, as word/tag");

const joined = readPeoplesDaily(corpusPath);
const sentences = parseTagged(readFileSync(corpusPath, 'utf8'), corpusPath)
  .map((sentence, line) => (line % JOINED_EVERY === 0 ? joined[line] : sentence))
  .map(({ words, tags }) => ({ words, tags: tags?.map((tag) => CORRECTIONS[tag] ?? tag) }));
const model = trainTagger([...sentences, ...readModernTags()], {
  lexicon: readJiebaWords().filter(({ frequency = 0 }) => frequency > RARE),
  kindTags: {
    ...{ url: 'nx', email: 'nx', foreign: 'nx', ip: 'nx', version: 'nx' },
    ...{ time: 't', number: 'm', emoji: 'w', symbol: 'w', punctuation: 'w' },
  },
  data: [CREDITS.peoplesDaily, CREDITS.jieba, CREDITS.modern],
});
saveModel(join(ROOT, 'models/pos.qieci'), model);
