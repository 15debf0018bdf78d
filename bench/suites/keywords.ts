import { TfIdf } from '@node-rs/jieba';
import { idf } from '@node-rs/jieba/dict.js';
import * as compatible from 'qieci/jieba';
import { textRank, tfidf } from 'qieci/keywords';
import type { Corpora } from '../corpora.js';
import { printTable, speeds } from '../measure.js';
import { jieba, PEER } from '../peers.js';

export function run(corpora: Corpora): void {
  const lines = corpora.lines();
  const peer = TfIdf.withDict(idf);
  const [ownJieba, ownTfIdf] = [new compatible.Jieba(), new compatible.TfIdf()];
  const contenders: Record<string, (text: string) => unknown> = {
    tfidf: (text) => tfidf(text),
    'qieci/jieba': (text) => ownTfIdf.extractKeywords(ownJieba, text, 10),
    [PEER]: (text) => peer.extractKeywords(jieba, text, 10),
    textRank: (text) => textRank(text),
  };
  const articles = Array.from({ length: lines.length / 40 }, (_, i) => lines.slice(40 * i, 40 * i + 40).join('\n'));
  printTable(
    ['ten keywords, million characters a second', ...Object.keys(contenders), `tfidf ÷ ${PEER}`],
    Object.entries({ lines, 'documents of 40 lines': articles, 'one string': [lines.join('\n')] }).map(
      ([name, texts]) => {
        const speed = speeds(contenders, texts, 15);
        return [name, ...Object.values(speed), speed.tfidf / speed[PEER]];
      },
    ),
  );
}
