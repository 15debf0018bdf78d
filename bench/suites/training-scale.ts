// How the cost of training grows with the corpus.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Corpora } from '../corpora.js';
import { printTable } from '../measure.js';
import { runTrain } from '../training.js';
import { createWorkspace } from '../workspace.js';

const COPIES = 10;
const FIRST_HAN = 0x4e00;
const HAN_COUNT = 0x5200;

/** Plain copies would bring no new word or pair, so each copy moves the Han characters along by its number. */
function shifted(text: string, shift: number): string {
  return text.replace(/[\u4e00-\u9fff]/g, (han) =>
    String.fromCharCode(FIRST_HAN + ((han.charCodeAt(0) - FIRST_HAN + shift) % HAN_COUNT)),
  );
}

export function run(corpora: Corpora): void {
  if (!corpora.have('pku/train.txt')) return;
  const folder = createWorkspace();
  const large = join(folder, 'large.txt');
  for (let copy = 0; copy < COPIES; copy++) appendFileSync(large, shifted(corpora.read('pku/train.txt'), copy));
  const rows = ['hmm', 'bigram', 'perceptron', 'crf'].map((algorithm) => {
    const [one, ten] = [corpora.path('pku/train.txt'), large].map((corpus) =>
      runTrain([corpus, '--algorithm', algorithm, '-o', join(folder, 'model.qieci')]),
    );
    return [algorithm, one.cpuSeconds, ten.cpuSeconds, one.megabytes, ten.megabytes];
  });
  printTable(['training', 'CPU seconds, pku', `${COPIES} × pku`, 'peak MB, pku', `${COPIES} × pku`], rows);
}
