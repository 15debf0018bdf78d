export type { Sentence } from '../corpus/sentence.js';
export { parseSpaced, parseTagged } from '../corpus/spaced.js';
export { encodeModel } from '../model/file.js';
export { type LinearOptions, trainLinear } from '../train/linear/train.js';
