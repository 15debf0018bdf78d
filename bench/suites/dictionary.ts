import { readdirSync } from 'node:fs';
import { Jieba } from '@node-rs/jieba';
import { dict } from '@node-rs/jieba/dict.js';
import { createSegmenter, parseDictionary } from 'qieci';
import type { Corpora } from '../corpora.js';
import { printTable, race, speeds } from '../measure.js';
import { PEER } from '../peers.js';

const ROUNDS = 7;

export function run(corpora: Corpora): void {
  if (!corpora.have('thuocl')) return;
  const files = readdirSync(corpora.path('thuocl')).filter((name) => name.endsWith('.tsv'));
  const entries = files.flatMap((name) => parseDictionary(corpora.read(`thuocl/${name}`)));
  // Both load the same bytes, in the form that jieba can read.
  const bytes = Buffer.from(
    entries.map(({ word, frequency }) => `${word.replace(/\s/g, '')} ${frequency ?? 1}\n`).join(''),
  );
  const jiebas = Array.from({ length: ROUNDS }, () => Jieba.withDict(dict));
  let loaded = 0;
  const load = race(
    {
      qieci: () => createSegmenter({ words: parseDictionary(bytes.toString()) }).cut('加载'),
      [PEER]: () => jiebas[loaded++].loadDict(bytes),
    },
    ROUNDS,
  );
  const speed = speeds(
    {
      words: createSegmenter({ words: entries }).cut,
      preferredWords: createSegmenter({ preferredWords: entries }).cut,
      [PEER]: (text) => jiebas[0].cut(text, true),
    },
    corpora.lines(),
  );
  printTable(
    [`${entries.length} user words`, 'qieci', PEER, 'times as fast'],
    [
      ['parse, load and cut once, ms', load.qieci, load[PEER], load[PEER] / load.qieci],
      ...['words', 'preferredWords'].map((option) => [
        `cut with \`${option}\`, million characters a second`,
        speed[option],
        speed[PEER],
        speed[option] / speed[PEER],
      ]),
    ],
  );
}
