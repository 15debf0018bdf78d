// Labels a sentence by a vote of the teacher and a model of our own. The teacher understands more, but labels each word
// by itself, and so breaks long names; the model knows how names are built.
import type { LabelledText } from '../../../src/corpus/labelled-text.js';
import { Finder } from '../../../src/entities/finder.js';
import { labelCountOf, typeOf } from '../../../src/entities/labels.js';
import type { Run } from '../../../src/entities/runs.js';
import type { Features } from '../../../src/learn/feature-list.js';
import { defaultSegmenter } from '../../../src/segment/default.js';
import { Example } from '../../../src/train/entities/example.js';

/** What the teacher's word adds to the logarithm of the odds that a character is of some type, or of none. */
const VOTE = 2;

export class Voter extends Finder {
  private taught!: Example;

  vote(taught: LabelledText): LabelledText {
    this.taught = new Example(taught, this.types, defaultSegmenter());
    const { text, ends } = this.taught;
    return { text, entities: this.find(text, ends, ends.length) };
  }

  override screen(features: Features, isRunOpen: boolean, start: number, end: number): boolean {
    return this.taught.touches(start, end) || super.screen(features, isRunOpen, start, end);
  }

  override finishRun(run: Run, length: number): void {
    const width = labelCountOf(this.types.length);
    for (let i = 0; i < length; i++) {
      const type = typeOf(this.taught.labelOf(run.offsets[i], run.offsets[i + 1]));
      for (let label = 0; label < width; label++) {
        if (typeOf(label) === type) this.scores[i * width + label] += VOTE * this.labeller.unit;
      }
    }
    super.finishRun(run, length);
  }
}
