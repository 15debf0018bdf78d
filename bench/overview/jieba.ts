import { Jieba, TfIdf } from '@node-rs/jieba';
import { dict, idf } from '@node-rs/jieba/dict.js';
import type { Feature, Run } from './features.js';

export function loadPeer(name: Feature['peer']): Run {
  const jieba = Jieba.withDict(dict);
  if (name !== 'keywords') return (text) => jieba[name](text, true);
  const tfIdf = TfIdf.withDict(idf);
  return (text) => tfIdf.extractKeywords(jieba, text, 10);
}
