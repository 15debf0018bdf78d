// All the text whose entities the shipped models learn from.
import type { LabelledText } from '../../../src/corpus/labelled-text.js';
import type { DataCredit, Model } from '../../../src/model/file.js';
import { CREDITS } from '../sources.js';
import { readEntityLexicon } from './lists.js';
import { readLabelled, readNameless } from './modern.js';
import { readNews } from './news.js';
import { readCorrected } from './taught.js';
import { Voter } from './votes.js';
import { Writer } from './writer.js';

export const LIST_CREDITS: DataCredit[] = [
  CREDITS.jieba,
  { name: "THUOCL, by Tsinghua University's NLP lab", terms: 'MIT' },
  { name: "China's administrative divisions, from its National Bureau of Statistics by way of modood", terms: 'WTFPL' },
  { name: 'Listed companies, from foamliu/Auto-Trade and mlouielu/twstock', terms: 'MIT' },
];

export const TAUGHT_CREDIT: DataCredit = {
  name: "Modern text from many sources, labelled by bert-base-chinese after it was fine-tuned on People's Daily",
  terms:
    "Apache-2.0 for the encoder, and research for People's Daily; the text is partly open, and partly has no stated licence",
};

export const ENTITY_CREDITS: DataCredit[] = [
  CREDITS.peoplesDaily,
  { ...TAUGHT_CREDIT, name: `${TAUGHT_CREDIT.name}, and then on qieci's labels` },
  { name: "qieci's names, sentence patterns and labels on modern text, by a language model", terms: 'MIT' },
  { name: 'Names of people and companies, by wainshine', terms: 'Apache-2.0' },
  ...LIST_CREDITS,
];

/** Our own labels are few, and the best that there are for modern text. */
const OWN_WEIGHT = 3;
const FILLINGS = 60;
const NEWS_PER_RENAMED = 6;
const NAMELESS_SENTENCES = 2000;

/** The text that needs no teacher. */
export function readEntityCorpus(corpora: string): LabelledText[] {
  const news = readNews(corpora);
  const own = readLabelled(corpora, 'train');
  const writer = new Writer(corpora);
  const names = readEntityLexicon(corpora).filter(({ tag = '' }) =>
    /^(?:person|place|organization|n[st]|nrt)$/.test(tag),
  );
  return [
    ...news,
    ...own.map((text) => ({ ...text, weight: OWN_WEIGHT })),
    ...readNameless(
      corpora,
      names.map(({ word }) => word),
      NAMELESS_SENTENCES,
    ),
    ...writer.writeAll(FILLINGS),
    ...[...own, ...own, ...own, ...news.filter((_, i) => i % NEWS_PER_RENAMED === 0)].flatMap(
      (text) => writer.rename(text) ?? [],
    ),
  ];
}

/** The files that teachers labelled, after a vote with a model of entities. */
export function readVoted(corpora: string, paths: readonly string[], model: Model): LabelledText[] {
  const voter = new Voter(model);
  return paths.flatMap((path) => readCorrected(corpora, path)).map((text) => voter.vote(text));
}
