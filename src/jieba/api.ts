export type { TaggedWord } from './engine.js';
export { type SegmentData, Segmenter, type SegmenterOptions, type Segments } from './intl.js';
export * from './node-rs.js';
export * from './nodejieba.js';
