// Chooses the real sentences that are worth a teacher's time: those in which the shipped model is unsure of a name.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../../src/base/random.js';
import { Finder } from '../../../src/entities/finder.js';
import type { Run } from '../../../src/entities/runs.js';
import { loadModel } from '../../../src/node/load.js';
import { defaultSegmenter } from '../../../src/segment/default.js';
import { candidatesOf, marginalsOf } from '../../../src/train/entities/marginals.js';
import { sentencesOf } from '../../teacher/modern-text.js';
import { readZippedLines } from '../sources.js';

/** How many characters to take from a file, by the start of its name. */
const QUOTAS = Object.entries({
  news: 1_300_000,
  encyclopedia: 170_000,
  headlines: 300_000,
  social: 150_000,
  'queries-qbqtc': 100_000,
  web: 100_000,
  finance: 80_000,
  government: 60_000,
  dialogue: 40_000,
});
const QUOTA = 12_000;
/** A sentence needs this much doubt for each character, where a run that is as likely wrong as right gives a half. */
const LEAST_DOUBT = 0.003;

/** Adds up how unsure the model is of each run. A run counts for less each time that its text comes again. */
class Doubter extends Finder {
  private readonly repeats = new Map<string, number>();
  private text = '';
  private doubt = 0;

  doubtOf(text: string): number {
    const ends = defaultSegmenter().boundaries(text);
    this.text = text;
    this.doubt = 0;
    this.find(text, ends, ends.length);
    return this.doubt;
  }

  override finishRun(run: Run, length: number): void {
    super.finishRun(run, length);
    const probabilities = marginalsOf(candidatesOf(this.lattice, this.labeller.unit), length);
    const text = this.text.slice(run.offsets[0], run.offsets[length]);
    const repeats = 1 + (this.repeats.get(text) ?? 0);
    this.repeats.set(text, repeats);
    this.doubt += Math.max(0, ...probabilities.map((p) => Math.min(p, 1 - p))) / Math.sqrt(repeats);
  }
}

/** The sentences are folded, and in a fixed random order, so that the labelling can stop anywhere. */
export function chooseDoubtful(corpora: string): string[] {
  const folder = join(corpora, 'modern-text');
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.gz'));
  const doubter = new Doubter(loadModel('entities'));
  const random = new Random(1);
  const chosen = files.sort().flatMap((file) => {
    let room = QUOTAS.find(([start]) => file.includes(`/${start}`))?.[1] ?? QUOTA;
    const lines = readZippedLines(join(folder, file));
    random.shuffle(lines);
    return lines.flatMap((line) => {
      const doubtful =
        room > 0 ? sentencesOf(line).filter((text) => doubter.doubtOf(text) > LEAST_DOUBT * text.length) : [];
      room -= doubtful.join('').length;
      return doubtful;
    });
  });
  random.shuffle(chosen);
  return [...new Set(chosen)];
}
