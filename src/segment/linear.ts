import { createScorer, scores } from '../linear/scorer.js';
import { LinearTables } from '../linear/tables.js';
import { viterbi } from '../linear/viterbi.js';
import type { Model } from '../model/file.js';
import type { Alphabet } from '../text/alphabet.js';
import type { Pieces } from '../text/pieces.js';
import type { Decoder } from './decoder.js';

/** Decodes a model trained by the perceptron or the CRF. */
export class LinearDecoder implements Decoder {
  readonly tables: LinearTables;
  readonly alphabet: Alphabet;
  readonly unit: number;
  private readonly score: () => void;

  constructor(model: Model) {
    this.tables = new LinearTables(model);
    this.alphabet = this.tables.alphabet;
    this.unit = this.tables.unit;
    this.score = createScorer(this.tables);
  }

  decode(pieces: Pieces, next: Int32Array): void {
    this.score();
    viterbi(scores, pieces.end, next);
  }
}
