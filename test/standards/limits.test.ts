import fc from 'fast-check';
import { analyzeClause } from 'qieci/standards';
import { expect, test } from 'vitest';
import '../support/seed.js';

function summary(text) {
  const { limits, otherQuantities } = analyzeClause(text);
  return [
    ...limits.map(({ role, op, value, unit }) => `${role === 'condition' ? 'if ' : ''}${op} ${value}${unit}`),
    ...otherQuantities.map(({ reason }) => reason),
  ].join('; ');
}

test.for([
  ['温度严禁超过60℃', '<= 60℃'],
  ['温度不能低于-20℃,也不允许高于+45℃', '>= -20℃; <= 45℃'],
  ['当厚度未超过5mm时,可不设加劲肋', 'if <= 5mm'],
  ['厚度未达到5mm的板材不得使用', 'if < 5mm'],
  ['宽度不应小于2m或大于5m', '>= 2m; <= 5m'],
  ['宽度不应小于2m且小于5m', '>= 2m; < 5m'],
  ['不得有深度大于0.5mm的划痕', '<= 0.5mm'],
  ['表面应无直径大于2mm的气泡', '<= 2mm'],
  ['不得有长度大于10mm且宽度大于1mm的划痕', 'if > 10mm; if > 1mm'],
  ['不得在距管道5m以内堆放重物', 'if <= 5m'],
  ['不得在温度低于5℃时施工', 'if < 5℃'],
  ['不得在5℃以下施工', 'if <= 5℃'],
  ['温度不得在5℃以下', '> 5℃'],
  ['同一截面不应有2个以上接头', '< 2个'],
  ['应避免温差超过25℃', '<= 25℃'],
  ['人数在50人以下(不含50人)时可不设', 'if < 50人'],
  ['0.1mm<宽度≤0.5mm', '> 0.1mm; <= 0.5mm'],
  ['接地电阻≯4Ω', '<= 4Ω'],
  ['每层至少应设置两个安全出口', '>= 2个'],
  ['分辨率应优于0.01mm', '< 0.01mm'],
  ['测量精度不应低于0.2mm', '<= 0.2mm'],
  ['识别精度不应低于95%', '>= 95%'],
])('keeps the direction of %s', ([text, expected]) => {
  expect(summary(text)).toBe(expected);
});

test.for([
  '应检查偏差是否超过3mm',
  '水位不得不低于3m',
  '读数应优于60dB',
  '温度不应为5℃',
  '最高不得在5m以下',
  '颗粒应精于5mm',
  '压力不等于2MPa',
  '因故不能按期开工超过六个月的，应重新报批',
])('does not guess at %s', (text) => {
  expect(summary(text)).toBe('not-understood');
});

test.for([
  ['含量不得多于百分之五', '<= 5%'],
  ['保质期不少于十八个月', '>= 18个月'],
  ['出席人数应当达到三分之二以上', '>= 0.6667'],
  ['高度不得超过 10 000 mm', '<= 10000mm'],
  ['荷载不应小于1,200.5kN', '>= 1200.5kN'],
  ['菌落总数≤1×10⁴CFU/g', '<= 10000CFU/g'],
  ['渗透系数不应大于1.0×10-7cm/s', '<= 1e-7cm/s'],
  ['坡度不应大于1∶3', '<= 0.3333'],
  ['面积不应小于５ｍ２', '>= 5ｍ２'],
  ['pH 6.5~8.5', 'range 6.5,8.5'],
  ['温度宜为-5℃～10℃', 'range -5,10℃'],
  ['偏差为+3mm,-2mm', 'range -2,3mm'],
  ['温度为(23±2)℃', '= 23℃; ± 2℃'],
  ['电压偏差应在±5%以内', '± 5%'],
  ['水分/(g/100g) ≤ 14.5', '<= 14.5g/100g'],
  ['应符合下列规定:1 层高不应小于4m;2 坡度不宜大于8%。', '>= 4m; <= 8%; reference; reference'],
  ['间距应增加25%', 'adjustment'],
  ['限值应乘以系数1.3', 'adjustment'],
  ['长度每超过5m，应增加1根', 'adjustment; adjustment'],
  ['长度应为1.5(n+1)d', 'not-understood; not-understood'],
  ['应按人数最多一层的人数计算', 'description'],
  ['稳压24h后应无渗漏', 'step'],
  ['应每2年检查1次', '<= 2年; frequency'],
  ['每100m应测1次', 'frequency; frequency'],
  ['应乘以系数1.3、1.2和1.1', 'adjustment; adjustment; adjustment'],
  ['位移角不应大于1/550', '<= 0.0018182'],
  ['电压为220⁺²²₋₃₃V', '= 220V; range -33,22V'],
  ['孔径应为8₋₀.₁mm', '= 8mm; range -0.1,0mm'],
  ['数据应保持30个日历天以上', '>= 30个日历天'],
  ['耐温范围不应小于-30℃～90℃', 'range -30,90℃'],
  ['不应布置在四层及以上楼层', 'position'],
  ['应符合GB 50016-2014第5.1.3条和表3的规定，强度等级为C30', ''],
])('reads the quantities of %s', ([text, expected]) => {
  expect(summary(text)).toBe(expected);
});

test('any negation of any comparator gives the opposite side', () => {
  const comparators = {
    大于: '>',
    超过: '>',
    高于: '>',
    多于: '>',
    小于: '<',
    低于: '<',
    少于: '<',
    大于等于: '>=',
    小于或等于: '<=',
  };
  const opposite = { '>': '<=', '<': '>=', '>=': '<', '<=': '>' };
  const negations = [
    '不',
    '不应',
    '不得',
    '不宜',
    '不能',
    '不可',
    '不准',
    '不允许',
    '不应当',
    '严禁',
    '禁止',
    '应不',
    '均不应',
    '不应同时',
  ];
  const property = fc.constantFrom('宽度', '钢筋的间距', '保护层厚度', '室内温度', '不燃材料的厚度', '无障碍通道净宽');
  fc.assert(
    fc.property(
      property,
      fc.constantFrom('', '应', '宜', '必须', ...negations),
      fc.constantFrom(...Object.keys(comparators)),
      fc.integer({ min: 1, max: 999 }),
      (name, modal, comparator, value) => {
        const op = negations.includes(modal) ? opposite[comparators[comparator]] : comparators[comparator];
        expect(analyzeClause(`${name}${modal}${comparator}${value}mm。`).limits).toMatchObject([
          { op, value, role: 'requirement' },
        ]);
      },
    ),
    { numRuns: 400 },
  );
});

test('a limit has its object, strength, base and spans', () => {
  const text = '栏杆的间距不宜大于立柱直径的 3 倍。';
  const [limit] = analyzeClause(text).limits;
  expect(limit).toMatchObject({
    property: '间距',
    object: '栏杆',
    strength: '宜',
    of: '立柱直径',
    value: 3,
    unit: '倍',
  });
  expect(text.slice(limit.span.start, limit.span.end)).toBe('不宜大于立柱直径的 3 倍');
  expect(text.slice(limit.propertySpan.start, limit.propertySpan.end)).toBe('间距');
});

test.for(['m2', 'm²', '㎡', '平方米', '$\\mathrm{m}^{2}$', 'm<sup>2</sup>'])('%s is m²', (unit) => {
  expect(analyzeClause(`面积不应小于5${unit}。`).limits).toMatchObject([{ value: 5, normalUnit: 'm²' }]);
});

test('conditions govern their own requirement only', () => {
  const { limits } = analyzeClause('高度≤30m时,垂直度≤10mm;高度>30m或宽度>20m时,垂直度≤15mm;缝宽不应大于2mm。');
  expect(limits.map(({ conditions }) => conditions)).toEqual([[], [0], [], [], [2, 3], []]);
  expect(limits[3].alternative).toBe(true);
  expect(limits[1].when).toEqual([{ text: '高度≤30m时', start: 0, end: 7 }]);
});

test("a lead-in's condition governs each item, and an exception what precedes it", () => {
  const items = analyzeClause('当高度大于24m时,应符合下列规定:1 宽度不应小于4m;2 坡度不宜大于8%。').limits;
  expect(items.map(({ conditions }) => conditions)).toEqual([[], [0], [0]]);
  expect(analyzeClause('间距不应大于6m,设有喷淋的除外。').limits[0].when).toMatchObject([{ text: '设有喷淋的除外' }]);
});

test.for([
  ['长度和宽度分别不应小于20m和10m', ['长度', '宽度']],
  ['净距不应小于钢筋直径且不应小于25mm', ['净距']],
  ['间距，当板厚大于150mm时不宜大于250mm', ['板厚', '间距']],
  ['应设置2个传感器', ['传感器']],
  ['净宽与净深之比不应小于0.5', ['净宽与净深之比']],
])('names the properties of %s', ([text, properties]) => {
  expect(analyzeClause(text).limits.map(({ property }) => property)).toEqual(properties);
});

test.for([
  ['水平照度Eh,min不应低于5lx', ['水平照度']],
  ['当θi,max≤0.1时，N/φA不应大于1.0', ['θi,max', 'N/φA']],
  ['应验算长细比λ，当λ>80时，应设支撑', ['长细比']],
  ['当β<0.5时应加劲，β为支管的宽度比', ['宽度比']],
  ['ψ——活荷载(含冲击力)的组合系数，取ψ=0.7', ['组合系数']],
  ['当H²/D≥600时，应验算', ['H²/D']],
  ['消火栓每个楼层不应少于2个', ['消火栓']],
  ['宽度不应小于2m，k不应大于3', ['宽度', 'k']],
  ['建筑密度最大值不应大于30%', ['建筑密度最大值']],
  ['涂层厚度的平均值不应小于80μm，最小值不应小于60μm', ['涂层厚度的平均值', '涂层厚度最小值']],
  ['雪压应根据积雪深度计算，其值不应小于0.2kPa', ['雪压']],
  ['应配置2根直径不小于12mm的钢筋', ['钢筋', '直径']],
  ['责令改正，处二万元以上八万元以下的罚款', ['罚款', '罚款']],
  ['供电时间应符合下列规定：面积大于900m²的商店，不应少于1h', ['面积', '供电时间']],
])('names the quantity in %s', ([text, properties]) => {
  expect(analyzeClause(text).limits.map(({ property }) => property)).toEqual(properties);
});

test.for([
  ['玻璃厚度不应小于6mm', '玻璃'],
  ['动力系数不应小于1.1', undefined],
  ['轴压比不应大于0.7', undefined],
  ['总建筑面积不应大于900m²', undefined],
  ['库房的最大允许建筑面积不应大于900m²', '库房'],
  ['每层的安全出口不应少于2个', undefined],
  ['建筑面积大于900m²的丙类厂房应设排烟设施', '丙类厂房'],
])('finds the object of %s', ([text, object]) => {
  expect(analyzeClause(text).limits[0].object).toBe(object);
});

test.for([
  ['每班应配备至少2名教师和1名保育员', ['教师', '保育员']],
  ['每层应设置不少于2个安全出口和1部消防电梯', ['安全出口', '消防电梯']],
  ['每艘船应配备至少4个救生圈、2具灭火器和1只救生筏', ['救生圈', '灭火器', '救生筏']],
])('keeps apart the things that %s counts', ([text, things]) => {
  const { limits } = analyzeClause(text);
  expect(limits.map(({ property }) => property)).toEqual(things);
  for (const { property, object, when } of limits) {
    const named = [object, ...when.map((phrase) => phrase.text)].join();
    expect(things.filter((thing) => thing !== property && named.includes(thing))).toEqual([]);
  }
});

test.for([
  ['楼梯的净宽度，应根据使用人数按每100人不小于0.8m计算', { property: '净宽度', value: 0.8, per: '100人' }],
  ['净宽不应小于每100人0.6m', { property: '净宽', op: '>=', value: 0.6, per: '100人' }],
  ['净宽不应小于0.65m/百人', { op: '>=', value: 0.65, normalUnit: 'm/百人' }],
  ['厕位应按每25人1个设置', { property: '厕位', value: 1, per: '25人' }],
  ['每50人应设一个洗手盆', { property: '洗手盆', value: 1, per: '50人' }],
  ['每个房间的插座不应少于2个', { per: '房间' }],
  ['每层通向走道的门不应多于3樘', { per: '层' }],
  ['每头喂精料不少于2kg', { per: '头' }],
  ['每亩施磷肥不应超过10kg', { per: '亩' }],
  ['每吨产品耗水不应超过3t', { per: '吨产品' }],
])('reads the rate in %s', ([text, limit]) => {
  expect(analyzeClause(text)).toMatchObject({ limits: [limit], otherQuantities: [] });
});

test.for([
  ['系数，对平屋面取1.2，对坡屋面取0.8', '= 1.2; = 0.8'],
  ['长度超过300m的栈桥作为独立的单位工程', 'if > 300m'],
  ['本章适用于烈度为8度的地区', 'if = 8度'],
  ['对梁不少于3件，对柱不少于5件', '>= 3件; >= 5件'],
  ['本方法宜用于跨度小于20m的梁', 'if < 20m'],
  ['旧混凝土（龄期超过90d）的表面应凿毛', 'if > 90d'],
  ['导线留有不小于150mm的余量', '>= 150mm'],
])('tells the roles in %s', ([text, expected]) => {
  expect(summary(text)).toBe(expected);
});

test.for([
  ['仓库应符合下列规定', 'requirement', undefined],
  ['仓库应符合下列条件之一', 'requirement', 2],
  ['仓库满足下列条件时，可不设喷淋', 'condition', undefined],
  ['具备下列情况之一时，可不设喷淋', 'condition', 2],
  ['符合下列条件之一的仓库可不设喷淋', 'condition', 2],
  ['下列仓库，除另有规定外，可不设喷淋', 'condition', 2],
  ['除下列情况外，应设喷淋', 'condition', 2],
  ['本章不适用于下列结构', 'condition', 2],
  ['规模按下列原则确定', 'requirement', undefined],
])('reads the items under %s', ([leadIn, role, option]) => {
  const { limits } = analyzeClause(`${leadIn}：1 面积不大于300m²；2 高度不大于6m。净距不小于4m。`);
  expect(limits.map((limit) => limit.role)).toEqual([role, role, 'requirement']);
  expect(limits.slice(1).map((limit) => limit.option)).toEqual([option, undefined]);
});

test('an alternative says so, and an item with a modal stays a requirement', () => {
  const [alternative] = analyzeClause('隔墙应满足下列要求之一：厚度不应小于200mm').limits;
  expect(alternative).toMatchObject({ option: 1, when: [{ text: '隔墙应满足下列要求之一' }] });
  expect(summary('下列部位应加强：转角处，厚度不应小于200mm')).toBe('>= 200mm');
});

test.for([
  ['搭接长度应取300mm和板厚的12倍中的较大值', '>= 300mm; >= 12倍'],
  ['孔距宜取80mm与120mm两者中较小者', '<= 80mm; <= 120mm'],
  ['垫板宽度取60mm或90mm，取较大者', '>= 60mm; >= 90mm'],
  ['垫板宽度应取max(60mm,90mm)', '>= 60mm; >= 90mm'],
  ['垫板宽度应取下列数值中的较大值：端部为60mm；中部为90mm', '>= 60mm; >= 90mm'],
  ['孔距不应小于40mm、2倍孔径和板宽的1/4三者中的最大值', '>= 40mm; >= 2倍; >= 0.25'],
  ['孔距不应大于90mm和8倍孔径的较大值', 'not-understood; not-understood'],
  ['孔距不应小于90mm和8倍孔径的较小值', 'not-understood; not-understood'],
  ['允许偏差为3mm和板长的1/500中的较大值', 'not-understood; not-understood'],
  ['孔距应取40mm和60mm中较大值的2倍', '= 2倍; not-understood; not-understood'],
  ['长度为5m、宽度取较大值', '= 5m'],
  ['孔径宜为20mm～30mm，厚板取较大值', 'range 20,30mm'],
])('reads the choice of values in %s', ([text, expected]) => {
  expect(summary(text)).toBe(expected);
});

test('a value to choose from has the property of the choice, and no base but its own', () => {
  expect(analyzeClause('螺栓间距不应大于翼板宽度和150mm的较小值').limits).toMatchObject([{ property: '螺栓间距' }]);
  const { limits } = analyzeClause('焊脚高度宜为板厚的一半和8mm中的较小值');
  expect(limits.map(({ of }) => of)).toEqual(['板厚', undefined]);
});

test.for([
  ['墙内设有拉筋，且间距不大于400mm，可采用单排网片', 'if <= 400mm'],
  ['板厚不小于8mm，孔距不大于90mm，可不设加劲肋', 'if >= 8mm; if <= 90mm'],
  ['跨度不超过4m，则板厚取90mm', 'if <= 4m; = 90mm'],
  ['强度不低于15MPa，方可吊装', 'if >= 15MPa'],
  ['若坡度为5%，长度不小于8m，应设平台', 'if = 5%; if >= 8m'],
  ['当采用焊接时，且板厚不小于8mm，应预热', 'if >= 8mm'],
  ['当采用焊接时，板厚不小于8mm，可采用双面焊', '>= 8mm'],
  ['板厚不小于8mm，可采用钢板或铝板', '>= 8mm'],
  ['板厚不小于8mm，且宽度不小于50mm，并应镀锌', '>= 8mm; >= 50mm'],
  ['板厚应为8mm，且孔距不大于90mm，可采用冲孔', '= 8mm; <= 90mm'],
  ['压实度大于93%，路面应平整', '> 93%'],
])('tells conditions without 时 from requirements in %s', ([text, expected]) => {
  expect(summary(text)).toBe(expected);
});

test('a condition without 时 governs its rule', () => {
  const { limits } = analyzeClause('板厚大于20mm，且孔距不大于90mm，边距可取30mm');
  expect(limits[2]).toMatchObject({ role: 'requirement', conditions: [0, 1] });
});

test('bounds without a number are comparisons', () => {
  expect(analyzeClause('耐火等级不应低于二级')).toMatchObject({
    limits: [],
    comparisons: [{ property: '耐火等级', op: '>=', of: '二级' }],
  });
});

test('forbidden defects are listed, and forbidden acts are not', () => {
  const names = (text) => analyzeClause(text).defects.map(({ name }) => name);
  expect(names('管口应平整，不得有裂纹、毛刺和严重变形等缺陷。')).toEqual(['裂纹', '毛刺', '严重变形']);
  expect(names('涂层应无脱落。')).toEqual(['脱落']);
  expect(names('承包单位不得转包工程。')).toEqual([]);
  expect(names('清洗周期为1年，无盖水箱为3个月。')).toEqual([]);
  expect(names('无裂纹的构件可继续使用。')).toEqual([]);
});
