import { createSegmenter } from 'qieci';
import { note } from '../dom.js';
import { say } from '../language.js';
import { sentencesOf } from '../passages.js';
import { type Input, perUserWords } from '../view.js';
import { compare, differs } from './comparison.js';

const plain = createSegmenter();
const segmenterFor = perUserWords(createSegmenter);

export function draw({ text, userWords }: Input): Node[] {
  const tables = sentencesOf(text).flatMap((sentence) => {
    const before = { name: say(['Without', '添加前']), ends: [...plain.boundaries(sentence)] };
    const after = { name: say(['With your words', '添加后']), ends: [...segmenterFor(userWords).boundaries(sentence)] };
    return differs(before, after) ? [compare(sentence, [before, after])] : [];
  });
  return tables.length > 0
    ? tables
    : [note(say(['No word of yours changes this cut.', '自定义词没有改变这段文本的切分。']))];
}
