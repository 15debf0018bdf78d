import fc from 'fast-check';
import { createSegmenter } from 'qieci';
import { createRecognizer, entities } from 'qieci/entities';
import { expect, test } from 'vitest';
import { joinAddresses } from '../../src/entities/addresses.js';

const named = (text, find = entities) => find(text).map(({ text, type }) => `${text}/${type}`);

test('it finds people, places and organisations, with UTF-16 offsets', () => {
  expect(entities('😀马云在杭州创办了阿里巴巴')).toEqual([
    { text: '马云', start: 2, end: 4, type: 'person' },
    { text: '杭州', start: 5, end: 7, type: 'place' },
    { text: '阿里巴巴', start: 10, end: 14, type: 'organization' },
  ]);
});

test.each([
  ['蒋若楠女士现任苏州恒岚精密机械有限公司财务总监。', ['蒋若楠/person', '苏州恒岚精密机械有限公司/organization']],
  ['快递请寄到成都市武侯区人民南路62号，谢谢。', ['成都市武侯区人民南路62号/place']],
  ['快递请寄到成都市武侯区科华北路62号，谢谢。', ['成都市武侯区科华北路62号/place']],
  ['他出生在浙江省宁波市。', ['浙江省/place', '宁波市/place']],
  ['陳志豪畢業於臺灣大學，現在住在高雄。', ['陳志豪/person', '臺灣大學/organization', '高雄/place']],
  ['法国总统将于下月访华。', ['法国/place', '华/place']],
  ['今天的天气真不错，我们出去走走吧。', []],
  ['', []],
])('%s', (text, expected) => expect(named(text)).toEqual(expected));

test('entities are slices of the text, in order, and never overlap', () => {
  const parts = [
    '北京',
    '大学',
    '王',
    '小明',
    '有限公司',
    '中山路',
    '8号',
    ' ',
    '\n',
    '。',
    'IBM',
    '𠮷',
    '\ud800',
    'é',
    '·',
    '《',
  ];
  const property = fc.property(fc.array(fc.constantFrom(...parts), { maxLength: 40 }), (chosen) => {
    const text = chosen.join('');
    let reached = 0;
    for (const entity of entities(text)) {
      expect(entity.start).toBeGreaterThanOrEqual(reached);
      expect(entity.text).toBe(text.slice(entity.start, entity.end));
      expect(entity.text).toMatch(/^[^\n]+$/);
      reached = entity.end;
    }
  });
  fc.assert(property);
});

test.each(['\n', '。', '，'])('a long text parted by %j loses nothing', (mark) => {
  const found = entities(`记者昨天在上海采访了姚明${mark}`.repeat(2000));
  expect(found.map(({ text }) => text).join('')).toBe('上海姚明'.repeat(2000));
});

test("a user's tag overrules the model, except inside a longer entity", () => {
  const words = [
    { word: '蓝鲸', tag: 'organization' },
    { word: '小满', tag: 'nr' },
    { word: '北京', tag: 'n' },
  ];
  const recognizer = createRecognizer({ words });
  expect(named('小满说蓝鲸在北京', recognizer.entities)).toEqual(['小满/person', '蓝鲸/organization']);
  expect(named('他毕业于北京大学。', recognizer.entities)).toEqual(['北京大学/organization']);
});

test('a coarse segmenter changes nothing', () => {
  const text = '中国人民银行行长在北京大学演讲';
  const segmenter = createSegmenter({ granularity: 'coarse' });
  expect(createRecognizer({ segmenter }).entities(text)).toEqual(entities(text));
});

test.each([
  ['[北京市][海淀区][学院路]30号2号楼501室见', ['北京市海淀区学院路30号2号楼501室']],
  ['[台北市][忠孝東路]四段１８巷３號', ['台北市忠孝東路四段１８巷３號']],
  ['[文三路]90号[东部软件园]3层', ['文三路90号东部软件园3层']],
  ['[阳光花园]5栋2单元301，', ['阳光花园5栋2单元301']],
  ['[广州市]天河区体育西路101号云岭大厦18层', ['广州市天河区体育西路101号云岭大厦18层']],
  ['[成都市][武侯区科华北]路62号', ['成都市武侯区科华北路62号']],
  ['[天河区][黄埔大道]西601号', ['天河区黄埔大道西601号']],
  ['[二环路]北四段16号', ['二环路北四段16号']],
  ['[广州]的体育西路101号', ['广州']],
  ['[南京路]2号线', ['南京路']],
  ['[上海]3号下雨', ['上海']],
  ['[江苏][南京]和[中山路]', ['江苏', '南京', '中山路']],
])('the levels of an address join: %s', (marked, expected) => {
  const spans = Array.from(marked.matchAll(/\[(.+?)\]/g), ({ index, 1: name }, k) => ({
    start: index - 2 * k,
    end: index - 2 * k + name.length,
    type: 'place',
  }));
  const text = marked.replace(/[[\]]/g, '');
  expect(joinAddresses(text, spans).map(({ start, end }) => text.slice(start, end))).toEqual(expected);
});

test.each([
  ['武侯区科华北路62号', [{ start: 0, end: 10, type: 'place' }]],
  [
    '武侯区科华路过62号',
    [
      { start: 0, end: 3, type: 'place' },
      { start: 3, end: 5, type: 'person' },
    ],
  ],
])('a name of any type is a street if a street ending and a number follow: %s', (text, expected) => {
  const spans = [
    { start: 0, end: 3, type: 'place' },
    { start: 3, end: 5, type: 'person' },
  ];
  expect(joinAddresses(text, spans)).toEqual(expected);
});

test('wrong arguments are refused', () => {
  expect(() => entities(1)).toThrow('text must be a string');
  expect(() => createRecognizer({ types: [] })).toThrow('unknown option "types"');
});
