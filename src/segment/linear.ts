import { CHANNELS } from '../linear/features.js';
import { scoreGaps } from '../linear/scorer.js';
import { LinearTables } from '../linear/tables.js';
import { viterbi } from '../linear/viterbi.js';
import type { Model } from '../model/file.js';
import type { Alphabet } from '../text/alphabet.js';
import { type Pieces, WINDOW_SLOTS } from '../text/pieces.js';
import type { Decoder } from './decoder.js';

const scores = new Int32Array(WINDOW_SLOTS * CHANNELS);

/** Decodes a model trained by the perceptron or the CRF. */
export class LinearDecoder implements Decoder {
  readonly tables: LinearTables;
  readonly alphabet: Alphabet;
  readonly unit: number;

  constructor(model: Model) {
    this.tables = new LinearTables(model);
    this.alphabet = this.tables.alphabet;
    this.unit = this.tables.unit;
  }

  decode(pieces: Pieces, next: Int32Array): void {
    scoreGaps(this.tables, pieces, scores);
    viterbi(scores, pieces.end, next);
  }
}
