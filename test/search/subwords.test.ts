import fc from 'fast-check';
import { createSegmenter, cutForSearch, tokenize } from 'qieci';
import { expect, test } from 'vitest';
import { Cutter } from '../../src/segment/cutter.js';
import { cutForSearch as cutWith } from '../../src/segment/subwords.js';
import { Alphabet } from '../../src/text/alphabet.js';
import { FIRST } from '../../src/text/pieces.js';
import { SENTENCES } from '../support/sentences.js';
import { anyText } from '../support/texts.js';

test.for([
  ['碑文里的“𠀤”字已经模糊了。', [], ['𠀤', '模糊']],
  ['她在中国人民大学读法律。', [], ['人民', '大学', '法律']],
  ['公司很重视食品安全。', [], ['食品', '安全']],
  ['修改配置以后需要重启服务才能生效', [], ['配置', '服务', '生效']],
  ['上午大家确认了迁移计划和回滚步骤', [], ['迁移', '计划', '步骤']],
  ['患者正在服用维生素K拮抗剂。', ['维生素K拮抗剂'], ['维生素K拮抗剂', '维生素', '患者']],
  ['先运行build脚本再检查日志', [], ['build', '脚本', '日志']],
  ['用Node.js处理，提升96.5%', [], ['Node.js', 'Node', 'js', '96.5%', '96.5']],
  ['中華人民共和國', ['中华人民共和国'], ['中華人民共和國', '中華', '人民']],
  ['试试魑犇魍骉', ['魑犇魍骉', '犇魍', '犇魍骉'], ['魑犇魍骉', '犇魍', '犇魍骉']],
])('%s', ([text, words, wanted]) => {
  expect(createSegmenter({ words }).cutForSearch(text)).toEqual(expect.arrayContaining(wanted));
});

test('a word that several lists know comes once, before the word that holds it', () => {
  const { cutForSearch } = createSegmenter({ words: ['魑大学魍', '大学'], preferredWords: ['大学'] });
  expect(cutForSearch('魑大学魍！')).toEqual(['大学', '魑大学魍']);
});

test('the tokens other than spaces and marks come in order, each after words from inside it', () => {
  fc.assert(
    fc.property(fc.oneof(anyText, fc.constantFrom(...SENTENCES)), (text) => {
      const terms = cutForSearch(text);
      for (const token of tokenize(text).filter(({ kind }) => kind !== 'space' && kind !== 'punctuation')) {
        const inner = terms.splice(0, terms.indexOf(token.text) + 1);
        expect(inner.at(-1)).toBe(token.text);
        for (const word of inner) expect(token.text).toContain(word);
      }
      expect(terms).toEqual([]);
    }),
    { numRuns: 1000 },
  );
});

test('the quick path for a model alone agrees with the general one, on a text of many windows', () => {
  const text = SENTENCES.filter((_, i) => i % 4 === 0).join('');
  expect(cutForSearch(text).join(' ')).toBe(
    createSegmenter({ words: ['魑犇魍骉'] })
      .cutForSearch(text)
      .join(' '),
  );
});

test('any decoder gives the words that it would leave whole', () => {
  const known = ['北京', '大学', '北京大学'];
  const alphabet = new Alphabet(Uint32Array.from('北京大学', (character) => character.charCodeAt(0)));
  const decode = ({ ids, next, end }) => {
    const text = String.fromCharCode(...Array.from(ids.subarray(FIRST, end), (id) => alphabet.codeOf(id)));
    for (let i = 0; i < text.length; i++) {
      next[FIRST + i] = FIRST + i + (known.findLast((word) => text.startsWith(word, i))?.length ?? 1);
    }
  };
  const cutter = new Cutter({ alphabet, unit: 0, decode }, []);
  expect(cutWith(cutter, '北京大学，学')).toEqual(['北京', '大学', '北京大学', '学']);
});
