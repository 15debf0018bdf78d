// The shapes that tables take in standards for products and materials.
import { describe, expect, test } from 'vitest';
import { bars, html, limitsOf, recordsOf, tabs } from './support.js';

const CITED = ['1.1 应符合表1的规定。', '表1'];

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

test.each([
  ['边长（L）偏差/mm', '±2', '边长（L）偏差 ± 2mm'],
  ['残余电压U/V ≤', '34', '残余电压U <= 34V'],
  ['耗水量，L/m²（成品面积） ≤', '70', '耗水量（成品面积） <= 70L/m²'],
  ['锈蚀（40 ℃，2 h）/级 ≤', '2', '锈蚀（40 ℃，2 h） <= 2级'],
  ['铁的质量分数/10⁻⁶ ≤', '8', '铁的质量分数 <= 810⁻⁶'],
  ['骚扰电平 dB(μV) ≤', '52', '骚扰电平 <= 52dB(μV)'],
  ['撕裂强度/(kN/m)，最小', '12', '撕裂强度 >= 12kN/m'],
  ['强度变化率/%，最大', '-15', '强度变化率 >= -15%'],
  ['主含量/% ≥', '93或97', '主含量 >= 93%'],
  ['密实度', '≥标准密度的94%', '密实度 >= 94% of 标准密度'],
  ['答复时限', '5个工作日内', '答复时限 <= 5工作日'],
  ['凹坑', '深度≤0.3mm', '凹坑.深度 <= 0.3mm'],
  ['凹坑', '深度≤0.1t', '凹坑.深度 <= 0.1t ?unit'],
  ['六六六/(mg/kg) ≤', '0.2', '六六六 <= 0.2mg/kg'],
])('the row %s | %s', (name, value, limit) => {
  expect(limitsOf(...CITED, bars('项目|指标', `${name}|${value}`))[0]).toBe(limit);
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

describe('saved as text', () => {
  test('a quantity with a unit of its own does not stand under the one above', () => {
    const table = tabs('项目|优级|一级', '总酸/(g/L) ≥|陈酿型|0.5|0.3', '总糖/(g/L) ≤|9|12');
    expect(limitsOf(...CITED, table).at(-1)).toBe('总糖[一级] <= 12g/L');
  });

  test('a row that takes its names from one that did not fit is doubted', () => {
    const table = tabs('部位|最小宽度/m|检验方法', '主通道|4|尺量', '便道|单向|2|3|4|尺量', '双向|5');
    expect(limitsOf(...CITED, table).at(-1)).toMatch(/>= 5m \?alignment$/);
  });

  test('a remark that looks like a value stays a remark', () => {
    const lines = ['指标 目标值 说明', '响应时间 ≤20分钟 5×8小时', '在线人数 不少于300人'];
    expect(limitsOf(...CITED, ...lines)).toEqual(['响应时间 <= 20min', '在线人数 >= 300人']);
  });

  test('a space before a unit does not cut a range', () => {
    const lines = ['参数 数值', '贮存温度 -10 ℃～+45 ℃', '功耗 ≤3 W'];
    expect(limitsOf(...CITED, ...lines)).toEqual(['贮存温度 range -10,45℃', '功耗 <= 3W']);
  });

  test('an empty cell of units is not the one above for a quantity that has none', () => {
    const table = bars('项目|单位|指标', '拉力|N|≥70', '氧指数||≥28');
    expect(limitsOf(...CITED, table).at(-1)).toBe('氧指数 >= 28');
  });

  test('a sign in a lower header reaches as far as the next', () => {
    const table = bars('牌号|强度/MPa|硬度/HB|杂质/%', '|不小于||不大于', 'Z1|210|60|0.4');
    expect(limitsOf(...CITED, table).map((limit) => limit.split(' ')[1])).toEqual(['>=', '>=', '<=']);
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

describe('empty places', () => {
  test('an empty item is the one above', () => {
    expect(limitsOf(...CITED, bars('类别|项目|限量/(mg/kg)', '干制品|铅|1', '腌制品||2'))[1]).toMatch(
      /铅.* <= 2mg\/kg$/,
    );
  });

  test('an empty place under the names takes no bound from the row above', () => {
    const table = bars('项次|项目||允许偏差/mm', '1|高度|≤9m|7', '||＞9m|12', '2|平整度||4');
    expect(limitsOf(...CITED, table).at(-1)).toBe('平整度.允许偏差 <= 4mm');
  });

  test('tabs may keep the places of cells merged downwards, and lose those merged across', () => {
    const table = tabs('序号|项目|时段|限值|单位', '|||甲区|乙区|', '1|粉尘|年平均|30|50|μg/m³', '||日平均|70|90|');
    expect(limitsOf(...CITED, table).at(-1)).toMatch(/^粉尘\[日平均;乙区\] <= 90μg\/m³$/);
  });

  test('a sign alone on its line is for all the values', () => {
    const table = tabs('牌号|强度/MPa|最大力延伸率/%', '|不小于|', 'R1|300|8');
    expect(limitsOf(...CITED, table)[1]).toMatch(/>= 8%$/);
  });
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

describe('merged cells that were dropped', () => {
  test('a row that was moved left and padded gives no value to the wrong column as a fact', () => {
    const table = bars('车型|空载距离/m|满载距离/m|最小道宽/m', '甲|≤6|3|', '乙|≤15|≤17|3');
    expect(limitsOf(...CITED, table).filter((limit) => /满载.* 3m$/.test(limit))).toEqual([]);
  });

  test('numbered names are siblings', () => {
    const table = tabs('项次|类别|最小荷载/kN', '1|（1）书库|5', '（2）档案室|6');
    expect(limitsOf(...CITED, table)[1]).not.toContain('书库');
  });

  test('lower headers with units stand under the header that has none', () => {
    const table = tabs('型号|最大质量/kg|损耗|最大噪声/dB', '空载/W|负载/W', 'S1|90|60|400|45', 'S2|95|70|500|46');
    expect(limitsOf('1.1 不应大于表1的规定。', '表1', table).at(-1)).toMatch(/最大噪声.* <= 46dB$/);
  });
});

test.each([
  ['螺母厚度m/mm ≤', '7', '螺母厚度m <= 7mm'],
  ['灰分（≤，%）', '0.3', '灰分 <= 0.3%'],
  ['砷，mg/kg，不得过', '2', '砷 <= 2mg/kg'],
  ['初凝时间(min)不早于', '40', '初凝时间 >= 40min'],
  ['导热系数 W/(m.K)', '≤0.05', '导热系数 <= 0.05W/(m·K)'],
  ['传热系数 W/(m²·K)', '≤2', '传热系数 <= 2W/(m²·K)'],
  ['密度 Density', '≥2 g/cm³', '密度 >= 2g/cm³'],
  ['水耗下降率/%', '9', '水耗下降率 = 9% ?direction'],
])('the name %s', (name, value, limit) => {
  expect(limitsOf(...CITED, bars('项目|数值', `${name}|${value}`))).toEqual([limit]);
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
