import { Jieba } from '@node-rs/jieba';
import { dict } from '@node-rs/jieba/dict.js';
import * as wasm from 'jieba-wasm';
import { cut } from 'qieci';

export const PEER = '@node-rs/jieba';
export const jieba = Jieba.withDict(dict);
const intl = new Intl.Segmenter('zh', { granularity: 'word' });

/** Each returns an array of strings, with its model for unknown words on. */
export const CUTTERS: Record<string, (text: string) => string[]> = {
  qieci: cut,
  [PEER]: (text) => jieba.cut(text, true),
  'jieba-wasm': (text) => wasm.cut(text, true),
  'Intl.Segmenter': (text) => Array.from(intl.segment(text), ({ segment }) => segment),
};
