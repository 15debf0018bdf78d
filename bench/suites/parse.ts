import { createSegmenter } from 'qieci';
import { score } from 'qieci/eval';
import { loadModel } from 'qieci/node';
import { parse, parseConllu, parseWords, scoreTrees, toTree } from 'qieci/parse';
import { type Corpora, queriesOf } from '../corpora.js';
import { printTable, speeds } from '../measure.js';
import { CUTTERS, PEER } from '../peers.js';

const TREES = 'ud-gsdsimp-v1labels/test.conllu';
const WORDS = 'ud-gsdsimp/test.txt';

function percent(rate: number): string {
  return (100 * rate).toFixed(2);
}

export function run(corpora: Corpora): void {
  const lines = corpora.lines().filter((_, index) => index % 5 === 0);
  const unpunctuated = lines.join('').replace(/\P{sc=Han}/gu, '');
  const inputs = {
    lines,
    '10-character queries': queriesOf(lines),
    'one sentence of 1,600 characters': [unpunctuated.slice(0, 1600)],
    'one sentence of 16,000 characters': [unpunctuated.slice(0, 16_000)],
  };
  printTable(
    ['million characters a second', 'parse', `${PEER} cut`, 'times slower'],
    Object.entries(inputs).map(([name, texts]) => {
      const { ours, peer } = speeds({ ours: parse, peer: CUTTERS[PEER] }, texts, 5);
      return [name, ours, peer, peer / ours];
    }),
  );

  if (!corpora.have(TREES, WORDS)) return;
  const gold = parseConllu(corpora.read(TREES));
  const outputs = {
    'gold words': gold.map(({ words }) => parseWords(words)),
    'raw text': gold.flatMap(({ words }) => parse(words.join(''))),
  };
  printTable(
    [`F1 on ${TREES}`, 'words', 'UPOS', 'UAS', 'LAS'],
    Object.entries(outputs).map(([name, sentences]) => {
      const { words, tags, uas, las } = scoreTrees(gold, sentences.map(toTree));
      return [name, ...[words, tags, uas, las].map(({ f1 }) => percent(f1))];
    }),
  );
  const { cut } = createSegmenter({ model: loadModel('ud') });
  const sentences = corpora.gold(WORDS);
  const cuts = sentences.map((words) => cut(words.join('')));
  printTable(['segmenter', `F1 on ${WORDS}`], [['ud', percent(score(sentences, cuts).f1)]]);
}
