// The speed of each method. Those that need training learn from pku.
import { createSegmenter } from 'qieci';
import { parseCorpus, train } from 'qieci/train';
import { type Corpora, queriesOf } from '../corpora.js';
import { printTable, speeds } from '../measure.js';
import { CUTTERS, PEER } from '../peers.js';

export function run(corpora: Corpora): void {
  const cutters = { [PEER]: CUTTERS[PEER], 'default model': CUTTERS.qieci } as typeof CUTTERS;
  for (const method of ['fmm', 'bmm', 'bimm'] as const) cutters[method] = createSegmenter({ method }).cut;
  if (corpora.have('pku/train.txt')) {
    const corpus = parseCorpus(corpora.read('pku/train.txt'));
    for (const algorithm of ['hmm', 'unigram', 'bigram'] as const) {
      cutters[algorithm] = createSegmenter({ model: train(corpus, { algorithm, dev: false }).model }).cut;
    }
  }
  const lines = corpora.lines();
  const results = [lines, queriesOf(lines), [lines.join('\n')]].map((inputs) => speeds(cutters, inputs));
  printTable(
    [
      'million characters a second',
      ...['lines', '10-character queries', 'one string'].flatMap((input) => [input, `÷ ${PEER}`]),
    ],
    Object.keys(cutters).map((name) => [name, ...results.flatMap((speed) => [speed[name], speed[name] / speed[PEER]])]),
  );
}
