import fc from 'fast-check';
import { analyzeClause, createAnalyzer } from 'qieci/standards';
import { trainRanker } from 'qieci/standards/train';
import { encodeModel } from 'qieci/train';
import { describe, expect, test } from 'vitest';
import { judge, summarize } from '../../bench/ranker-scores.js';
import { readOwnStatements } from '../../scripts/models/statement-labels.js';
import rules from '../../src/standards/rules.json' with { type: 'json' };
import { CUES, DIRECTION_CUES } from '../../src/standards/words/cue-names.js';
import '../support/seed.js';

const requirementsOf = (text) => analyzeClause(text).limits.filter(({ role }) => role === 'requirement');
const wordsOf = ({ object, property, alsoFor = [], when }) =>
  [object, property, ...alsoFor, ...when.map(({ text }) => text)].join('|');

describe('subjects', () => {
  test('listed things and listed properties are all kept', () => {
    expect(requirementsOf('地板和天花板的隔声量不应小于40dB')).toMatchObject([{ objects: ['地板', '天花板'] }]);
    expect(requirementsOf('坡道的宽度和高度均不应小于3m')).toMatchObject([{ property: '高度', alsoFor: ['宽度'] }]);
  });

  test('words that narrow a subject are a circumstance of their own kind', () => {
    const [limit] = requirementsOf('配有起重机的车间，其净高不应低于9m');
    expect(limit.when).toContainEqual(expect.objectContaining({ text: '配有起重机的车间', kind: 'subject' }));
    expect(requirementsOf('栏杆的高度不应低于1.1m')[0].when).toEqual([]);
  });

  test.for([
    ['冷库的照度不应低于50lx，包装间的照度不应低于200lx', '冷库', '包装间'],
    ['叉车的车速，空载时不应大于20km/h，满载时不应大于10km/h', '空载', '满载'],
    ['当车长大于6m时，轴距不应小于3m，其他情况不应小于2m', '车长', '其他'],
    ['水温应为(23±2)℃，电压不应大于24V', '水温', '水温', '电压'],
    ['风机的噪声，在低速状态下不应大于50dB，在高速状态下不应大于65dB', '低速', '高速'],
    ['书房净高不应低于2.5m，走廊不应低于2.2m', '书房', '走廊'],
    ['货架应离顶20cm以上、离地12cm以上', '离顶', '离地'],
    ['客车和货车的制动距离分别不应大于19m和22m', '客车', '货车'],
  ])('each value of %s has its own case and not the other', ([text, ...cases]) => {
    const said = requirementsOf(text).map(wordsOf);
    expect(said.map((words) => [...new Set(cases)].filter((name) => words.includes(name)))).toEqual(
      cases.map((name) => [name]),
    );
  });

  test('an item keeps the scene that its lead-in names', () => {
    expect(wordsOf(requirementsOf('平台、走道应设护栏，且应符合下列规定：立柱间距不应大于1m')[0])).toContain(
      '平台、走道',
    );
  });

  test.for([
    ['线圈与机座之间的电阻，冷态下不应小于50MΩ，浸水后不应小于5MΩ', '线圈与机座'],
    ['车间应设置集水坑。其容积不应小于2m³', '集水坑'],
    ['应对接缝进行复测，频次不少于每年1次', '每年'],
    ['至少应在每个转角设2个支架', '转角'],
  ])('the last limit of %s keeps %s', ([text, words]) => {
    expect(wordsOf(requirementsOf(text).at(-1))).toContain(words);
  });

  test('the number of a clause or an item narrows nothing', () => {
    for (const number of ['4.1.2 ', '3 ', 'a)'])
      expect(requirementsOf(`${number}栏杆的高度不应低于1.1m`)[0].when).toEqual([]);
  });

  test.for([
    ['仓库的卷帘门的开启速度不应小于0.2m/s', '卷帘门'],
    ['液氨卸车鹤管的压力不应大于2MPa', '液氨卸车鹤管'],
    ['伸缩缝的构造应符合下列规定：缝宽不应小于20mm', '伸缩缝'],
    ['屋顶的通风井，其井口高度不应小于0.5m', '通风井'],
    ['警示牌的亮度，对于隧道不应低于50cd/m²', '警示牌'],
    ['A级量具的误差不应大于0.1%，B级不应大于0.5%', '量具'],
    ['值班室应设电话。泵房的净高不应低于3m', '泵房'],
  ])('the last object of %s is %s', ([text, object]) => {
    expect(requirementsOf(text).at(-1).object).toBe(object);
  });

  test('a condition that opens a clause reaches past a semicolon', () => {
    expect(wordsOf(requirementsOf('当采用地埋敷设时，应做防腐；覆土深度不应小于0.6m')[0])).toContain('地埋敷设');
  });

  test('a property is not lent to a quantity of another kind', () => {
    const [limit] = requirementsOf('踏板的自由行程不应大于：车速大于80km/h的车辆：20mm');
    expect(limit.property).toContain('行程');
  });

  test('what an offset is measured from is not its property', () => {
    expect(requirementsOf('出水温度应高于进水温度3℃')[0].property).toBe('出水温度');
  });

  test('a demanded grade is a comparison', () => {
    expect(analyzeClause('面层的燃烧性能应为A级').comparisons).toMatchObject([
      { property: '燃烧性能', op: '=', of: 'A级' },
    ]);
  });
});

test.for([
  ['当高度大于9m且跨度大于6m时', undefined],
  ['当高度大于9m或跨度大于6m时', { any: [{ limit: 0 }, { limit: 1 }] }],
  ['当高度大于9m且跨度大于6m或荷载大于5kN时', { any: [{ all: [{ limit: 0 }, { limit: 1 }] }, { limit: 2 }] }],
  ['当高度大于9m、跨度大于6m或荷载大于5kN时', { any: [{ limit: 0 }, { limit: 1 }, { limit: 2 }] }],
  ['当高度大于9m或跨度大于6m，且荷载大于5kN时', { all: [{ any: [{ limit: 0 }, { limit: 1 }] }, { limit: 2 }] }],
  ['当高度大于9m或设有吊车时', { any: [{ limit: 0 }, { text: '设有吊车时' }] }],
  ['当高度或跨度大于6m时', undefined],
  ['对于高度大于9m的烟囱或水塔', undefined],
  ['除高度小于3m的围墙外', { not: { limit: 0 } }],
])('combines the conditions of %s', ([condition, applies]) => {
  expect(requirementsOf(`${condition}，板厚不应小于8mm`).map((limit) => limit.applies)).toEqual([applies]);
});

test.for([
  ['衬层厚度最薄为3mm', '>= 3'],
  ['硫化氢的排放限值为5mg/m³', '<= 5'],
  ['脱硫效率最低为90%', '>= 90'],
  ['每季度至少清洗2次', '>= 2'],
  ['仪器适用于-10℃～＋45℃', 'range -10,45'],
  ['管道的间距不应小于下列数值：蒸汽管为0.5m', '>= 0.5'],
  ['电压为110×(1±5%)V', '= 110; ± 5'],
  ['板厚不应小于两米五', '>= 2.5'],
  ['吊环应能承受12kN的拉力', '>= 12'],
  ['清洗频率不应少于每4周一次', '<= 4'],
  ['滤芯每3个月至少更换一次', '<= 3'],
  ['滤芯每3年至少更换2次', '>= 2'],
  ['接到通知之日起4日内应当完成整改', '<= 4'],
  ['应留存不少于最近50条日志', '>= 50'],
  ['呼叫按钮应安装在距地面0.4m～0.5m处', 'range 0.4,0.5'],
  ['砂的粒径以1mm～2mm为宜', 'range 1,2'],
  ['通气管应高出周围10m范围内的屋面2m以上', '>= 2'],
])('finds the direction of %s', ([text, expected]) => {
  expect(
    requirementsOf(text)
      .map(({ op, value }) => `${op} ${value}`)
      .join('; '),
  ).toBe(expected);
});

test('a distance that selects a place is no requirement, and 无 in a name forbids nothing', () => {
  expect(analyzeClause('油箱周边0.5m内，不应有明火').limits).toMatchObject([{ role: 'condition', op: '<=' }]);
  expect(analyzeClause('至少应有2个无障碍停车位')).toMatchObject({ limits: [{ op: '>=', value: 2 }], defects: [] });
});

describe('doubts', () => {
  test.for([
    ['锚固长度不应小于15d', 'unit'],
    ['台面应高于地面0.8m', 'direction'],
    ['孔径应为8mm或10mm', 'value'],
    ['电阻不应小于2.5×104Ω', 'value'],
    ['净高不应小于24Omm', 'text'],
    ['偏差不得大于0\ue0115dB', 'text'],
    ['不应小于5m', 'subject'],
    ['各层的净高分别不应小于3m和4m', 'subject'],
  ])('%s is doubted for its %s', ([text, doubt]) => {
    expect(analyzeClause(text).limits[0].doubts).toContain(doubt);
  });

  test.for(['搭接长度不应小于表5的规定', '时长不应小于3000/f'])('%s stands for a number that is not given', (text) => {
    expect(analyzeClause(text).comparisons).toMatchObject([{ op: '>=', doubts: ['value'] }]);
  });

  test('a plain limit has none', () => {
    expect(analyzeClause('当跨度大于6m时，板厚不应小于8mm').limits.map((limit) => 'doubts' in limit)).toEqual([
      false,
      false,
    ]);
  });

  test('a number that no pattern explains is never a plain =', () => {
    const { analyzeClause: analyze } = createAnalyzer({ trace: true });
    const { limits, trace } = analyze('水泵应空转8h');
    expect(trace.find(({ stage }) => stage === 'grammar').notes).toEqual(['8h: bare']);
    expect(limits.filter(({ doubts }) => !doubts?.includes('direction'))).toEqual([]);
  });
});

describe('numbers that are no limits', () => {
  test.for([
    ['应按照7.2条进行', 'reference'],
    ['试验方法见6.3', 'reference'],
    ['应符合4.1和4.2的规定', 'reference'],
    ['自2019年1月1日起执行', 'date'],
    ['高温是指温度高于35℃的天气', 'definition'],
    ['应采用软管，例如内径为8mm的胶管', 'example'],
    ['时长不应小于3000/f', 'not-understood'],
  ])('%s has only a %s', ([text, reason]) => {
    const { limits, otherQuantities } = analyzeClause(text);
    expect([limits, [...new Set(otherQuantities.map((other) => other.reason))]]).toEqual([[], [reason]]);
  });

  test('every figure is in a limit, is listed, or is part of a name', () => {
    const pieces =
      '当 时 ， ； ： 的 应 不应 为 取 每 和 或 且 大于 以上 至少 分别 厚度 管道 ( ) ~ ± × / 含 mm % 个 年 7 2.5 40'.split(
        ' ',
      );
    const text = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join(''));
    fc.assert(
      fc.property(text, (clause) => {
        const { limits, otherQuantities, terms } = analyzeClause(clause);
        const spans = [...limits.map(({ span }) => span), ...otherQuantities];
        const lost = terms
          .filter(({ kind }) => kind === 'number')
          .map((term) => term.spans[0])
          .filter(({ start, end }) => !limits.some(({ per }) => per?.includes(clause.slice(start, end))))
          .filter(({ start }) => !spans.some((span) => span.start <= start && start < span.end));
        expect(lost).toEqual([]);
      }),
      { numRuns: 1500 },
    );
  });
});

describe('rule files reach the grammar', () => {
  test.for([
    [{ comparators: { '>=': '保底' } }, '厚度保底为8mm', { op: '>=' }],
    [{ directions: { extremes: { '<=': '封顶' } } }, '费用封顶为80元', { op: '<=' }],
    [{ directions: { suffixes: { '>=': '开外' } } }, '间距应在8m开外', { op: '>=' }],
    [{ directions: { limits: { '<=': '红线' } } }, '噪声红线为60dB', { op: '<=' }],
    [{ cues: { when: '之际' } }, '风速大于9m/s之际应停工', { role: 'condition' }],
  ])('%j', ([added, text, limit]) => {
    expect(createAnalyzer({ rules: { version: 1, ...added } }).analyzeClause(text).limits).toMatchObject([limit]);
  });

  test('the built-in file has every category, and no other', () => {
    expect(Object.keys(rules.cues).sort()).toEqual([...CUES].sort());
    expect(Object.keys(rules.directions)).toEqual(DIRECTION_CUES);
  });
});

describe('the ranker', () => {
  const clauses = readOwnStatements();
  const scoresOf = (analyze, labelled) => summarize(labelled.flatMap((clause) => judge(clause, analyze(clause.text))));

  test('training is repeatable, and carries over to other clauses', () => {
    const [seen, unseen] = [0, 1].map((parity) => clauses.filter((_, index) => index % 2 === parity));
    const ranker = encodeModel(trainRanker(seen));
    expect(Buffer.compare(encodeModel(trainRanker(seen)), ranker)).toBe(0);
    const { role, property } = scoresOf(createAnalyzer({ ranker }).analyzeClause, unseen);
    expect(Math.min(role, property)).toBeGreaterThan(85);
  }, 30_000);

  test('bad labels are refused by number', () => {
    expect(() => trainRanker([clauses[0], { text: '5m', statements: [{ at: 0, role: 'x' }] }])).toThrow(
      /clause 2 needs/,
    );
    expect(() => trainRanker([])).toThrow(/no clauses/);
  });

  test('the shipped one fits its features; if not, run scripts/models/standards.ts', () => {
    expect(scoresOf(analyzeClause, clauses).found).toBeGreaterThan(88);
  });
});

test('the yardstick of a comparison is not its object, where the clause names another', () => {
  const { comparisons } = analyzeClause('凹坑：深度或直径不得超过钢板的厚度。');
  expect(comparisons.map(({ object }) => object)).toEqual(['凹坑', '凹坑']);
});
