// Training beside python-crfsuite. CRFSUITE_PYTHON names a Python that has it. The run takes about ten minutes.
import { join } from 'node:path';
import { createSegmenter } from 'qieci';
import { score } from 'qieci/eval';
import { loadModel } from 'qieci/node';
import type { Corpora } from '../corpora.js';
import { printTable } from '../measure.js';
import { runForJson } from '../processes.js';
import { type Cost, runTrain } from '../training.js';
import { createWorkspace } from '../workspace.js';

const RIVALS = { perceptron: 'ap', crf: 'lbfgs' };

export function run(corpora: Corpora): void {
  const python = process.env.CRFSUITE_PYTHON;
  if (!python) console.log('\nSet CRFSUITE_PYTHON to a Python that has python-crfsuite.');
  if (!python || !corpora.have('pku/train.txt', 'pku/test.txt')) return;
  const [corpus, test] = [corpora.path('pku/train.txt'), corpora.path('pku/test.txt')];
  const gold = corpora.gold('pku/test.txt');
  const row = (name: string, { seconds, cpuSeconds, megabytes }: Cost, output: string[][]) => [
    name,
    (100 * score(gold, output).f1).toFixed(2),
    seconds,
    cpuSeconds,
    megabytes,
  ];
  const folder = createWorkspace();
  const model = join(folder, 'model.qieci');
  for (const [algorithm, rival] of Object.entries(RIVALS)) {
    const own = runTrain([corpus, '--algorithm', algorithm, '-o', model]);
    const peer = runForJson(python, ['bench/crfsuite.py', rival, corpus, test, folder]);
    const { cut } = createSegmenter({ model: loadModel(model) });
    printTable(
      ['training on pku', 'F1', 'seconds', 'CPU seconds', 'peak MB'],
      [
        row(
          `qieci ${algorithm}`,
          own,
          gold.map((words) => cut(words.join(''))),
        ),
        row(`CRFsuite ${rival}`, peer, peer.output),
        [
          'CRFsuite ÷ qieci',
          '',
          peer.seconds / own.seconds,
          peer.cpuSeconds / own.cpuSeconds,
          peer.megabytes / own.megabytes,
        ],
        [
          "the same without Python's feature extraction",
          '',
          '',
          (peer.cpuSeconds - peer.readingSeconds) / own.cpuSeconds,
          '',
        ],
      ],
    );
  }
}
