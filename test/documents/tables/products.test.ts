// The shapes that tables take in standards for products and materials.
import { describe, expect, test } from 'vitest';
import { bars, CITED, html, limitsOf, recordsOf } from './support.js';

describe('headers', () => {
  test('a row that gives the quantity of the steps under it is part of the header', () => {
    const table = html('2>板材|2>剥离强度/MPa 不小于', '2v系列|2v状态|2>板厚/mm', '≤4|＞4', 'K2|退火|31|27');
    expect(limitsOf(...CITED, table)).toEqual([
      '退火.剥离强度[系列K2;板厚≤4mm] >= 31MPa',
      '退火.剥离强度[系列K2;板厚＞4mm] >= 27MPa',
    ]);
  });

  test('a row that alone tells the columns apart is part of the header', () => {
    const table = html('滤料|2>石英砂', '用途|粗滤|精滤', '含泥量/% ≤|2|1');
    expect(limitsOf(...CITED, table)).toEqual(['含泥量[石英砂;粗滤] <= 2%', '含泥量[石英砂;精滤] <= 1%']);
  });

  test('so is a row of bounds over plain numbers', () => {
    const table = html('级别|2>二级', '基质pH值|＜6|≥6', '锌/(mg/kg) ≤|180|260');
    expect(limitsOf(...CITED, table)).toEqual(['锌[二级;基质pH值＜6] <= 180mg/kg', '锌[二级;基质pH值≥6] <= 260mg/kg']);
  });

  test('a grade that sounds like a quantity is a case where the row has the quantity', () => {
    expect(limitsOf(...CITED, bars('项目|高密度|低密度', '吸水率/% ≤|4|9'))).toEqual([
      '吸水率[高密度] <= 4%',
      '吸水率[低密度] <= 9%',
    ]);
  });

  test('a generic header picks its quantity from those that the title lists', () => {
    const table = bars('类别|标准值（kN）|折减系数', '平台|3|0.8');
    expect(limitsOf('1.1 取值不应小于表1的规定。', '表1 荷载标准值及折减系数', table)).toEqual([
      '平台.荷载标准值 >= 3kN',
      '平台.折减系数 >= 0.8',
    ]);
  });

  test('under one header, the words and the bound before a value say what it is for', () => {
    const rows = ['1|平面度|台面长度|≥900|≤2', '|||＜900|≤1', '2|晃动量|≤5||'];
    expect(limitsOf(...CITED, '单位为毫米', bars('序号|项目|要求||', ...rows))).toEqual([
      '平面度[台面长度≥900] <= 2mm',
      '平面度[台面长度＜900] <= 1mm',
      '晃动量 <= 5mm',
    ]);
  });

  test('a column of test settings states no limits', () => {
    const table = bars('项目|要求|试验参数', '回缩率|≤2%|120 ℃');
    expect(limitsOf(...CITED, table)).toEqual(['回缩率[120 ℃] <= 2%']);
  });

  test('a table of properties with requirements in words is no list of clauses', () => {
    const table = bars('性能|要求', '磨耗/g|平均值≤3，单个值≤4', '挠度/mm|平均值≤6，单个值≤7');
    expect(limitsOf(...CITED, table).slice(0, 2)).toEqual(['磨耗[平均值] <= 3g', '磨耗[单个值] <= 4g']);
  });
});

test('min beside max is no minute', () => {
  expect(limitsOf(...CITED, html('2>项目|指标', '2v硬度/HV|min|140', 'max|210'))).toEqual([
    '硬度 >= 140HV',
    '硬度 <= 210HV',
  ]);
});

test('a design value is to be used as it stands, whatever its quantity', () => {
  const table = bars('等级|甲|乙', '抗压强度设计值/MPa|14|17');
  expect(limitsOf('1.1 强度应按表1采用。', '表1 抗压强度设计值', table)[0]).toMatch(/ = 14MPa$/);
});

test('a ceiling that falls across a band is no range to lie in', () => {
  expect(limitsOf(...CITED, bars('频率/MHz|限值/dB', '1～4|70～58'))[0]).toMatch(/value$/);
});

test('a table in a chapter of requirements binds though it is only pointed to', () => {
  const lines = ['4.1 适用条件见表1。', '表1 适用条件', bars('项目|室内型', '温度|5 ℃～35 ℃')];
  expect(limitsOf('4 技术要求和试验方法', ...lines).concat(limitsOf('4 要求', ...lines))).toEqual([
    '温度[室内型] range 5,35℃',
    '温度[室内型] range 5,35℃',
  ]);
  expect(limitsOf('4 概述', ...lines)).toEqual(['温度[室内型] range 5,35℃ ?role']);
});

describe('keys', () => {
  test('two values that nothing tells apart are both doubted', () => {
    expect(limitsOf(...CITED, bars('项目|允许偏差/mm', '标高|±5', '标高|±8', '宽度|±3'))).toEqual([
      '标高.允许偏差 ± 5mm ?condition',
      '标高.允许偏差 ± 8mm ?condition',
      '宽度.允许偏差 ± 3mm',
    ]);
  });

  test('a code is a key if nothing else tells its rows apart', () => {
    const table = html('品种|代号|灰分/%', '2v炭粉|T·A|≤2', 'T·B|≤5');
    expect(limitsOf(...CITED, table)).toEqual(['炭粉.灰分[T·A] <= 2%', '炭粉.灰分[T·B] <= 5%']);
  });

  test('a name before a bare bound is what the bound is on', () => {
    const table = html('3>项目|允许偏差/mm', '2v垂直度|2v柱高|≤5m|6', '＞5m|9');
    expect(limitsOf(...CITED, table)).toEqual(['垂直度.允许偏差[柱高≤5m] <= 6mm', '垂直度.允许偏差[柱高＞5m] <= 9mm']);
  });

  test('a key with 或 gives conditions of which one is enough', () => {
    const { limits } = recordsOf([...CITED, bars('规模|最小间距/m', 'H＞24m或V＞900m³|13')]).at(-1);
    expect(limits.map(({ property, op, value }) => `${property} ${op} ${value}`)).toEqual([
      'H > 24',
      'V > 900',
      '最小间距 >= 13',
    ]);
    expect(limits[2].applies).toEqual({ any: [{ limit: 0 }, { limit: 1 }] });
  });
});

describe('words in cells', () => {
  const rowOf = (cell) => limitsOf(...CITED, html('项目|要求', `油样|${cell}`));

  test('each item of a list in a cell is read by itself', () => {
    expect(rowOf('1)水分不大于20mg/L⏎2)酸值不大于0.1mg/g')).toEqual(['油样.水分 <= 20mg/L', '油样.酸值 <= 0.1mg/g']);
  });

  test('a floor and a ceiling in one cell are no rivals', () => {
    expect(rowOf('≥2%；≤6%')).toEqual(['油样 >= 2%', '油样 <= 6%']);
  });

  test('a bound that says what a later number is for is no limit', () => {
    expect(rowOf('直径≤1 mm的颗粒不应超过3个').filter((limit) => limit.includes('1mm'))).toEqual([]);
  });

  test('a column of names before requirements in words is a key', () => {
    const table = bars('项目|内容|一级', '保洁|清扫|每日不少于3次');
    expect(limitsOf(...CITED, table)[0]).toMatch(/清扫.*>= 3次/);
  });
});

test('rows with dashes stand under the row above, and the next without one does not', () => {
  const table = bars('部件|最高温度/℃', '端子|', '——镀锡|85', '——镀银|95', '手柄|55');
  expect(limitsOf(...CITED, table)).toEqual([
    '镀锡.最高温度[端子] <= 85℃',
    '镀银.最高温度[端子] <= 95℃',
    '手柄.最高温度 <= 55℃',
  ]);
});

test('极限值 beside 一般值 is a case', () => {
  const rows = limitsOf(...CITED, html('2>设计速度（km/h）|50', '2v最大坡度（%）|一般值|5', '极限值|7'));
  const columns = limitsOf(...CITED, html('2v路段|2>最大坡度（%）', '一般值|极限值', '引道|5|7'));
  for (const limits of [rows, columns]) expect(limits[1]).toMatch(/极限值.* <= 7%$/);
});

test('a note may say which way the plain numbers bound', () => {
  const table = bars('牌号|Pb/%|Sn/%', 'H1|0.03|1～2');
  expect(limitsOf(...CITED, table, '注：除标明范围外，其余均为最大值。')[0]).toMatch(/<= 0.03%$/);
});

test('where performance must reach the table, a greatest value is a floor', () => {
  const table = bars('参数|甲型', '最大输出扭矩/(N·m)|40');
  expect(limitsOf('1.1 性能不应低于表1的要求。', '表1', table)[0]).toMatch(/>= 40N·m$/);
});

test('numbers over a row of words are cases of the columns', () => {
  const table = html(
    '2>材料|4>冲击功/J 不小于',
    '2v系列|2v批次|2>0 ℃|2>-30 ℃',
    '顺纹|横纹|顺纹|横纹',
    'W1|1|40|30|25|20',
  );
  expect(limitsOf(...CITED, table).at(-1)).toMatch(/-30 ℃;横纹\] >= 20J$/);
});

test('a condition in brackets stays with its value', () => {
  expect(limitsOf(...CITED, bars('项目|指标', '余氯/(mg/L)|＞2（停留时间≥1h）'))).toEqual([
    '余氯[停留时间≥1h] > 2mg/L',
  ]);
});

test('a row may bring headers of its own, with other units', () => {
  const table = html(
    '项目|排气筒高度，m|排放量，kg/h',
    '氨|15|4',
    '2v臭气浓度|排气筒高度，m|标准值（无量纲）',
    '15|900',
  );
  expect(limitsOf(...CITED, table).at(-1)).toMatch(/臭气浓度.*高度15m\] <= 900$/);
});

test('a raised and a lowered deviation are one range', () => {
  expect(limitsOf(...CITED, bars('项目|允许偏差/mm', '孔径|⁺⁰˙⁴₋₀.₁'))).toEqual(['孔径.允许偏差 range -0.1,0.4mm']);
});

test('a column that the title does not name is a key to those that it does', () => {
  const table = html('2v层位|2v深度（m）|2>密实度（%）', '干线|支线', '上层|0～0.4|≥95|≥93');
  expect(limitsOf('1.1 密实度应符合表1的规定。', '表1', table)[0]).toBe('上层.密实度[深度0～0.4m;干线] >= 95%');
});

test('a citing sentence may bound two quantities in opposite ways', () => {
  const table = bars('环境|涂层厚度/μm|孔隙直径/μm', '室外|70|4');
  expect(limitsOf('1.1 涂层厚度不应小于、孔隙直径不应大于表1的规定。', '表1', table)).toEqual([
    '室外.涂层厚度 >= 70μm',
    '室外.孔隙直径 <= 4μm',
  ]);
});

test('a table with no header may have pairs of a name and a value', () => {
  expect(limitsOf(...CITED, bars('额定流量|≥8 L/s|额定功率|≤3 kW', '噪声|≤60 dB|质量|≤45 kg'))).toEqual([
    '额定流量 >= 8L/s',
    '噪声 <= 60dB',
    '额定功率 <= 3kW',
    '质量 <= 45kg',
  ]);
});

test('units may have a row of their own, and signs a column after the values', () => {
  expect(limitsOf(...CITED, bars('类别|粉尘限值|黑度限值', '单位|mg/m³|级', '新建|9|1')).at(-1)).toMatch(/<= 1级$/);
  expect(limitsOf(...CITED, bars('项目|指标|判定', '水分/%|6|不大于'))).toEqual(['水分 <= 6%']);
});

test('a row that heads a group may give only its unit', () => {
  expect(limitsOf(...CITED, html('项目|限值', '2>金属指标（mg/L）', '铜|≤1'))).toEqual(['铜[金属指标] <= 1mg/L']);
});

test('abbreviations in a cell tell its values apart', () => {
  expect(limitsOf(...CITED, bars('项目|要求', '恢复时间|RTO≤2h，RPO≤10min'))).toEqual([
    '恢复时间[RTO] <= 2h',
    '恢复时间[RPO] <= 10min',
  ]);
});

test('words after the values are a case only if they tell rows apart', () => {
  expect(limitsOf(...CITED, bars('品名|水分/%|气味', '麦麸|≤13|正常'))).toEqual(['麦麸.水分 <= 13%']);
  expect(limitsOf(...CITED, bars('品名|水分/%|产地', '麦麸|≤13|北方', '麦麸|≤12|南方'))[1]).toBe(
    '麦麸.水分[南方] <= 12%',
  );
});

test('the 应 of 响应 does not end the subject of a citing sentence', () => {
  const [limit] = limitsOf('1.1 应急响应平台应符合表1的规定。', '表1 性能要求', bars('项目|指标', '时延|≤2 s'));
  expect(limit).toBe('时延[应急响应平台] <= 2s');
});

test("the unit of a bound in a row's name is not that of its values", () => {
  const rows = ['总质量≤4 500 kg|5 200', '总质量＞4 500 kg，且≤9 000 kg|6 400'];
  const limits = limitsOf('1.1 不应超过表1的规定。', '表1 外形限值 单位为毫米', bars('类型|长度', ...rows));
  expect(limits.map((limit) => limit.split(' <= ')[1])).toEqual(['5200mm', '6400mm']);
});

test('two sizes may each take two columns, and a letter may be a class', () => {
  const table = html('2>直径|2>板厚|2>公差等级', '大于|至|大于|至|f|m', '1|3|1|4|±0.05|±0.1', '3|6|1|4|±0.1|±0.2');
  expect(limitsOf(...CITED, '单位为毫米', table).at(-1)).toMatch(/\[直径>3～6;板厚>1～4;公差等级m\] ± 0.2mm/);
});

test('a title that lists its columns names none of them in the quantity', () => {
  expect(limitsOf(...CITED.slice(0, 1), '表1 砷、锑迁移量限值（mg/L）', bars('器型|砷|锑', '杯|0.1|0.5'))[0]).toBe(
    '杯.迁移量限值[砷] <= 0.1mg/L',
  );
});

test("columns with different units are not cases of the title's quantity", () => {
  const table = bars('库房|室温（℃）|相对湿度（%）', '种子库|2～8|40～50');
  expect(limitsOf(CITED[0], '表1 设计温度和相对湿度', table)[0]).toBe('种子库.室温 range 2,8℃');
});

test("the unit after a thing's name is that of the bound beside it", () => {
  const table = html('2>名称|住宅', '2v油罐（m³）|V≤30|14', '30＜V≤90|19');
  expect(limitsOf(CITED[0], '表1 防火间距（m）', table)[0]).toBe('油罐.防火间距[V≤30m³;住宅] >= 14m');
});

test("a key that ends in 以上 takes its header's unit", () => {
  const table = bars('管长（m）|20以下|20及以上', '最小坡度（%）|2|1');
  expect(limitsOf(...CITED, table)[1]).toBe('最小坡度[管长20m及以上] >= 1%');
});

test('under a header with a unit, capitals are a case though they could be a unit', () => {
  const table = html('2v频度|2>最大变动/%', 'LV|HV', '低|5|2');
  expect(limitsOf(...CITED, table)[1]).toBe('低.最大变动[HV] <= 2%');
});

test("a quantity that has a row of its own is not the other rows'", () => {
  const table = bars('污染物项目|限值', '总锌|1.5', '单位产品基准排水量/（m³/t）|9');
  expect(limitsOf(CITED[0], '表1 排放浓度限值及单位产品基准排水量 单位：mg/L', table)).toEqual([
    '总锌.排放浓度限值 <= 1.5mg/L',
    '单位产品基准排水量 <= 9m³/t',
  ]);
});

test('of two intervals in a cell, one is enough', () => {
  const { limits } = recordsOf([...CITED, bars('项目|乙类', 'pH|5≤pH＜6，8＜pH≤9')]).at(-1);
  expect(limits.map(({ value, option }) => `${value} ${option}`)).toEqual(['5,6 1', '8,9 2']);
});

test('a header over several quantities is no part of their names', () => {
  const table = html('2v路段|2>验收指标值', '摩擦系数|纹理深度（mm）', '弯道|≥0.5|≥0.6');
  expect(limitsOf(...CITED, table)).toEqual(['弯道.摩擦系数 >= 0.5', '弯道.纹理深度 >= 0.6mm']);
});
