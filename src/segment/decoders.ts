import type { Model } from '../model/file.js';
import { type ModelSource, openModel } from '../model/open.js';
import type { Decoder } from './decoder.js';
import { LinearDecoder } from './linear.js';

const decoders = new WeakMap<Model, Decoder>();

/** The decoder of a model, which all its segmenters share. */
export function decoderOf(source: ModelSource): Decoder {
  const model = openModel(source, 'segment');
  const decoder = decoders.get(model) ?? new LinearDecoder(model);
  decoders.set(model, decoder);
  return decoder;
}
