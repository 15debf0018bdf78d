import { expect, test } from 'vitest';
import { bars, html, limitsOf } from './support.js';

test('a sampling plan gives m and M as limits, and n and c as their case', () => {
  const limits = limitsOf(
    '表3 微生物限量',
    html(
      '2v项目|4>采样方案及限量（若非指定，均以CFU/g表示）|2v检验方法',
      'n|c|m|M',
      '菌落总数|5|2|1.0×104|10⁵|GB 4789.2',
      '沙门氏菌|5|0|0/25g|—|GB 4789.4',
    ),
  );
  expect(limits).toEqual([
    '菌落总数[限量m（n=5，c=2）] <= 10000CFU/g',
    '菌落总数[限量M（n=5，c=2）] <= 100000CFU/g',
    '沙门氏菌[限量m（n=5，c=0）] <= 0 per 25g',
  ]);
});

test('a merged cell holds for each row and column that it covers, and a dash for none', () => {
  const limits = limitsOf(
    '4.1 新建锅炉执行表2规定的限值。',
    '表2 新建锅炉大气污染物排放浓度限值',
    '单位：mg/m³（烟气黑度除外）',
    html(
      '2v污染物项目|2>限值|2v污染物排放监控位置',
      '燃煤锅炉|燃气锅炉',
      '颗粒物|40|15|2v烟囱或烟道',
      '汞及其化合物|0.04|—',
      '烟气黑度（林格曼黑度，级）|2>≤1|烟囱排放口',
    ),
  );
  expect(limits).toEqual([
    '颗粒物.大气污染物排放浓度限值[新建锅炉;烟囱或烟道;燃煤锅炉] <= 40mg/m³',
    '颗粒物.大气污染物排放浓度限值[新建锅炉;烟囱或烟道;燃气锅炉] <= 15mg/m³',
    '汞及其化合物.大气污染物排放浓度限值[新建锅炉;烟囱或烟道;燃煤锅炉] <= 0.04mg/m³',
    '烟气黑度（林格曼黑度）[新建锅炉;烟囱排放口;燃煤锅炉] <= 1级',
    '烟气黑度（林格曼黑度）[新建锅炉;烟囱排放口;燃气锅炉] <= 1级',
  ]);
});

test('the unit may have a column after the values', () => {
  const limits = limitsOf(
    '表1 环境空气污染物浓度限值',
    html(
      '2v序号|2v污染物项目|2v平均时间|2>浓度限值|2v单位',
      '一级|二级',
      '2v1|2v二氧化硫（SO2）|年平均|25|65|2vμg/m3',
      '24小时平均|55|155',
      '2|一氧化碳（CO）|1小时平均|12|12|mg/m3',
    ),
  );
  expect(limits).toEqual([
    '二氧化硫（SO2）.浓度限值[年平均;一级] <= 25μg/m³',
    '二氧化硫（SO2）.浓度限值[年平均;二级] <= 65μg/m³',
    '二氧化硫（SO2）.浓度限值[24小时平均;一级] <= 55μg/m³',
    '二氧化硫（SO2）.浓度限值[24小时平均;二级] <= 155μg/m³',
    '一氧化碳（CO）.浓度限值[1小时平均;一级] <= 12mg/m³',
    '一氧化碳（CO）.浓度限值[1小时平均;二级] <= 12mg/m³',
  ]);
});

test("every level of the row's and the column's headers is a case", () => {
  const limits = limitsOf(
    '3.4.1 厂房之间的防火间距不应小于表3.4.1的规定。',
    '表3.4.1 厂房之间的防火间距（m）',
    html('2>2v名称|2>丙类厂房', '一、二级|三级', '2v甲类厂房|单层|12|14', '高层|13|15'),
    '注：1 设置自动喷水灭火系统时，间距可减少25%。',
  );
  expect(limits).toEqual([
    '甲类厂房.防火间距[单层;丙类厂房;一、二级] >= 12m',
    '甲类厂房.防火间距[单层;丙类厂房;三级] >= 14m',
    '甲类厂房.防火间距[高层;丙类厂房;一、二级] >= 13m',
    '甲类厂房.防火间距[高层;丙类厂房;三级] >= 15m',
  ]);
});

test('a bound in the first column is a condition', () => {
  const limits = limitsOf(
    '表4 尺寸允许偏差',
    '单位为毫米',
    bars('公称厚度h|厚度允许偏差|弯曲度/%', 'h≤3|±0.2|≤0.3', '3＜h≤5|+0.3 -0.1|≤0.2'),
  );
  expect(limits).toEqual([
    '厚度允许偏差[公称厚度h≤3] ± 0.2mm',
    '弯曲度[公称厚度h≤3] <= 0.3%',
    '厚度允许偏差[公称厚度3＜h≤5] range -0.1,0.3mm',
    '弯曲度[公称厚度3＜h≤5] <= 0.2%',
  ]);
});

test('a table may lie on its side', () => {
  const limits = limitsOf(
    '5.2 绝缘电阻不应低于表3的规定。',
    '表3 绝缘电阻',
    bars('额定电压/V|≤60|>60~250|>250', '绝缘电阻/MΩ|1|2|5'),
  );
  expect(limits).toEqual([
    '绝缘电阻[额定电压≤60V] >= 1MΩ',
    '绝缘电阻[额定电压>60~250V] >= 2MΩ',
    '绝缘电阻[额定电压>250V] >= 5MΩ',
  ]);
});

test('a header over bounds names them, and keeps its unit from the values', () => {
  const limits = limitsOf(
    '6.1 钢材的力学性能应符合表2的规定。',
    '表2 力学性能',
    html(
      '3v牌号|2>屈服强度 ReH/MPa，不小于|3v抗拉强度 Rm/MPa|2v断后伸长率 A/%',
      '2>厚度/mm',
      '≤16|>16~40|不小于',
      'Q235|235|225|370~500|26',
    ),
  );
  expect(limits).toEqual([
    '屈服强度ReH[钢材;牌号Q235;厚度≤16mm] >= 235MPa',
    '屈服强度ReH[钢材;牌号Q235;厚度>16~40mm] >= 225MPa',
    '抗拉强度Rm[钢材;牌号Q235] range 370,500MPa',
    '断后伸长率A[钢材;牌号Q235] >= 26%',
  ]);
});

test('a number names a row under a header such as 额定', () => {
  const limits = limitsOf(
    '4.2 电动机的效率应不低于表1的规定。',
    '表1 电动机能效等级',
    html('3v额定功率/kW|2>效率/%', '1级|2级', '2极|2极', '0.75|84.9|80.7'),
  );
  expect(limits).toEqual(['效率[额定功率0.75kW;1级;2极] >= 84.9%', '效率[额定功率0.75kW;2级;2极] >= 80.7%']);
});

test('a bound in a header names its own quantity', () => {
  const limits = limitsOf(
    '表1 农用地土壤污染风险筛选值',
    '单位：mg/kg',
    html('2v序号|2>2v污染物项目|2>风险筛选值', 'pH≤5.5|5.5＜pH≤6.5', '2v1|2v镉|水田|0.3|0.4', '其他|0.3|0.3'),
  );
  expect(limits).toEqual([
    '镉.风险筛选值[水田;pH≤5.5] <= 0.3mg/kg',
    '镉.风险筛选值[水田;5.5＜pH≤6.5] <= 0.4mg/kg',
    '镉.风险筛选值[其他;pH≤5.5] <= 0.3mg/kg',
    '镉.风险筛选值[其他;5.5＜pH≤6.5] <= 0.3mg/kg',
  ]);
});

test('panels side by side are read one after another', () => {
  const limits = limitsOf(
    '表3 最高允许排放浓度 单位：mg/L',
    bars('序号|项目|限值|序号|项目|限值', '1|总镍|0.06|3|苯|0.2', '2|总银|0.2|||'),
  );
  expect(limits).toEqual([
    '总镍.最高允许排放浓度 <= 0.06mg/L',
    '总银.最高允许排放浓度 <= 0.2mg/L',
    '苯.最高允许排放浓度 <= 0.2mg/L',
  ]);
});

test('a row with a name and no values heads those under it', () => {
  const limits = limitsOf(
    '表1 理化指标',
    bars('项目|指标', '脂肪/(g/100g)|', '全脂 ≥|3.0', '脱脂 ≤|0.5', '水分/% ≤|5'),
  );
  expect(limits).toEqual(['脂肪[全脂] >= 3g/100g', '脂肪[脱脂] <= 0.5g/100g', '水分 <= 5%']);
});

test('a remark that tells two rows apart is their case', () => {
  const limits = limitsOf(
    '表1 室内空气质量指标及要求',
    bars(
      '序号|指标分类|指标|计量单位|要求|备注',
      '01|物理性|温度|℃|22～28|夏季',
      '01|物理性|温度|℃|16～24|冬季',
      '02|化学性|甲醛（HCHO）|mg/m³|≤0.08|1小时平均',
    ),
  );
  expect(limits).toEqual([
    '物理性.温度[夏季] range 22,28℃',
    '物理性.温度[冬季] range 16,24℃',
    '化学性.甲醛（HCHO）[1小时平均] <= 0.08mg/m³',
  ]);
});

test('codes and remarks state nothing', () => {
  const limits = limitsOf(
    '表A.1 山梨酸',
    bars(
      '食品分类号|食品名称|最大使用量/(g/kg)|备注',
      '01.06|干酪|1.0|以山梨酸计',
      '04.01.02.05|果酱|0.8|',
      '14.0|饮料类|按生产需要适量使用|',
    ),
  );
  expect(limits).toEqual(['干酪.最大使用量 <= 1g/kg', '果酱.最大使用量 <= 0.8g/kg']);
});

test('a note says when the value in brackets holds', () => {
  const limits = limitsOf(
    '表1 最高允许排放浓度 单位：mg/L',
    bars('项目|一级', '氨氮①|4（7）'),
    '注：①括号外数值为水温>10℃时的控制指标，括号内数值为水温≤10℃时的控制指标。',
  );
  expect(limits).toEqual([
    '氨氮.最高允许排放浓度[一级;水温>10℃] <= 4mg/L',
    '氨氮.最高允许排放浓度[一级;水温≤10℃] <= 7mg/L',
  ]);
});

test('a table may have no header', () => {
  const limits = limitsOf('5.4 性能应符合下列要求：', bars('抗拉强度/MPa|≥0.6', '硬度|20～60'));
  expect(limits).toEqual(['抗拉强度 >= 0.6MPa', '硬度 range 20,60']);
});

test('最小值 and 最大值 bound from both sides, and 每100kJ is what they are taken over', () => {
  const limits = limitsOf(
    '表2 维生素指标',
    html(
      '3v营养素|4>指标|3v检验方法',
      '2>每100kJ|2>每100kcal',
      '最小值|最大值|最小值|最大值',
      '维生素A/(μg RE)|14|36|60|150|GB 5009.82',
      '维生素B12/μg|0.024|N.S.ᵃ|0.10|1.5|—',
    ),
  );
  expect(limits).toEqual([
    '维生素A.最小值[每100kJ] >= 14μgRE per 100kJ',
    '维生素A.最大值[每100kJ] <= 36μgRE per 100kJ',
    '维生素A.最小值[每100kcal] >= 60μgRE per 100kcal',
    '维生素A.最大值[每100kcal] <= 150μgRE per 100kcal',
    '维生素B12.最小值[每100kJ] >= 0.024μg per 100kJ',
    '维生素B12.最小值[每100kcal] >= 0.1μg per 100kcal',
    '维生素B12.最大值[每100kcal] <= 1.5μg per 100kcal',
  ]);
});

test('a number in brackets is a mark if a note has it', () => {
  const limits = limitsOf(
    '表1 大气污染物排放限值',
    '单位：mg/m³',
    html(
      '生产过程|生产设备|颗粒物|二氧化硫|氮氧化物（以NO2计）|氨',
      '矿山开采|破碎机及其他通风生产设备|25|—|—|—',
      '2v熟料制造|窑及余热利用系统|35|250|450|12(1)',
      '烘干机|35|650(2)|450(2)|—',
      '6>注：（1）适用于使用氨水作为还原剂。⏎（2）适用于采用独立热源的烘干设备。',
    ),
  );
  expect(limits).toEqual([
    '矿山开采.大气污染物排放限值[破碎机及其他通风生产设备;颗粒物] <= 25mg/m³',
    '熟料制造.大气污染物排放限值[窑及余热利用系统;颗粒物] <= 35mg/m³',
    '熟料制造.大气污染物排放限值[窑及余热利用系统;二氧化硫] <= 250mg/m³',
    '熟料制造.大气污染物排放限值[窑及余热利用系统;氮氧化物（以NO2计）] <= 450mg/m³',
    '熟料制造.大气污染物排放限值[窑及余热利用系统;氨] <= 12mg/m³',
    '熟料制造.大气污染物排放限值[烘干机;颗粒物] <= 35mg/m³',
    '熟料制造.大气污染物排放限值[烘干机;二氧化硫] <= 650mg/m³',
    '熟料制造.大气污染物排放限值[烘干机;氮氧化物（以NO2计）] <= 450mg/m³',
  ]);
});

test('a header that is a quantity is a condition', () => {
  const limits = limitsOf(
    '7.3 砂浆的强度应符合表3的规定。',
    '表3 强度 单位为兆帕',
    html(
      '2v品种|2v强度等级|2>抗压强度|2>抗折强度',
      '3d|28d|3d|28d',
      '2v修补砂浆|40|≥15.0|2v≥40.0|≥3.0|2v≥6.0',
      '40R|≥20.0|≥3.8',
    ),
  );
  expect(limits).toEqual([
    '修补砂浆.抗压强度[强度等级40;3d] >= 15MPa',
    '修补砂浆.抗压强度[强度等级40;28d] >= 40MPa',
    '修补砂浆.抗折强度[强度等级40;3d] >= 3MPa',
    '修补砂浆.抗折强度[强度等级40;28d] >= 6MPa',
    '修补砂浆.抗压强度[强度等级40R;3d] >= 20MPa',
    '修补砂浆.抗压强度[强度等级40R;28d] >= 40MPa',
    '修补砂浆.抗折强度[强度等级40R;3d] >= 3.8MPa',
    '修补砂浆.抗折强度[强度等级40R;28d] >= 6MPa',
  ]);
});

test('a key among the values serves the columns under its own header', () => {
  const limits = limitsOf(
    '表2 新污染源大气污染物排放限值',
    html(
      '2v序号|2v污染物|2v最高允许排放浓度 mg/m3|3>最高允许排放速率，kg/h|2>无组织排放监控浓度限值',
      '排气筒高度 m|二级|三级|监控点|浓度 mg/m3',
      '1|氯气|60|15⏎20|0.5⏎0.9|0.8⏎1.3|周界外浓度最高点|0.4',
    ),
  );
  expect(limits).toEqual([
    '氯气.最高允许排放浓度 <= 60mg/m³',
    '氯气.最高允许排放速率[排气筒高度15m;二级] <= 0.5kg/h',
    '氯气.最高允许排放速率[排气筒高度15m;三级] <= 0.8kg/h',
    '氯气.无组织排放监控浓度限值[周界外浓度最高点] <= 0.4mg/m³',
    '氯气.最高允许排放浓度 <= 60mg/m³',
    '氯气.最高允许排放速率[排气筒高度20m;二级] <= 0.9kg/h',
    '氯气.最高允许排放速率[排气筒高度20m;三级] <= 1.3kg/h',
    '氯气.无组织排放监控浓度限值[周界外浓度最高点] <= 0.4mg/m³',
  ]);
});

test('a corner with diagonals names the rows, the values and the columns', () => {
  const limits = limitsOf(
    '表1 景观水标准限值 单位：mg/L',
    html(
      '序号|2>项目＼标准值＼分类|Ⅰ类|Ⅱ类',
      '1|2>pH值（无量纲）|2>6~9',
      '2|溶解氧|≥|7|5',
      '3|总磷（以P计）|≤|0.03（水库0.01）|0.2（水库0.05）',
    ),
  );
  expect(limits).toEqual([
    'pH值[分类Ⅰ类] range 6,9',
    'pH值[分类Ⅱ类] range 6,9',
    '溶解氧.景观水标准限值[分类Ⅰ类] >= 7mg/L',
    '溶解氧.景观水标准限值[分类Ⅱ类] >= 5mg/L',
    '总磷（以P计）.景观水标准限值[分类Ⅰ类] <= 0.03mg/L',
    '总磷（以P计）.景观水标准限值[分类Ⅰ类;水库] <= 0.01mg/L',
    '总磷（以P计）.景观水标准限值[分类Ⅱ类] <= 0.2mg/L',
    '总磷（以P计）.景观水标准限值[分类Ⅱ类;水库] <= 0.05mg/L',
  ]);
});

test('a name over a table is its title', () => {
  const limits = limitsOf(
    '苯甲酸',
    '功能 防腐剂',
    bars('食品名称|最大使用量/(g/kg)', '果酱|1.0'),
    '山梨酸',
    bars('食品名称|最大使用量/(g/kg)', '果酱|0.5'),
  );
  expect(limits).toEqual(['果酱.最大使用量[苯甲酸] <= 1g/kg', '果酱.最大使用量[山梨酸] <= 0.5g/kg']);
});

test('under a bare title, the citing clause says of what', () => {
  const limits = limitsOf(
    '3.1 豆浆的理化指标应符合表2的规定。',
    '表2 理化指标',
    bars('项目|指标', '蛋白质/(g/100g) ≥|2.0'),
    '3.2 豆腐应符合表3的规定。',
    '表3 理化指标',
    bars('项目|指标', '蛋白质/(g/100g) ≥|4.0'),
  );
  expect(limits).toEqual(['蛋白质[豆浆] >= 2g/100g', '蛋白质[豆腐] >= 4g/100g']);
});

test('columns headed 大于 and 至 are the ends of one step', () => {
  const limits = limitsOf(
    '4.2 公差应符合表2的规定。',
    '表2 直径公差 单位为毫米',
    html('2>公称直径|2v允许偏差', '大于|至', '—|3|±0.1', '3|6|±0.2'),
  );
  expect(limits).toEqual(['允许偏差[公称直径≤3] ± 0.1mm', '允许偏差[公称直径>3～6] ± 0.2mm']);
});

test('a ditto mark stands for its neighbour', () => {
  const limits = limitsOf('表1 限值 单位：mg/L', bars('项目|一级|二级', '铜|0.5|同左', '锌|〃|2'));
  expect(limits).toEqual(['铜[一级] <= 0.5mg/L', '铜[二级] <= 0.5mg/L', '锌[一级] <= 0.5mg/L', '锌[二级] <= 2mg/L']);
});

test('ranges and tolerances are written in many ways', () => {
  const limits = limitsOf(
    '表1 环境条件',
    bars(
      '环境参数|参数值',
      '温度|-40℃～+70℃',
      '相对湿度|5%～95%，无凝露',
      '海拔|2000m及以下',
      '大气压|(86～106)kPa',
      '电压|AC 220V±10%',
      '频率|50 Hz±1 Hz',
    ),
  );
  expect(limits).toEqual([
    '温度 range -40,70℃',
    '相对湿度 range 5,95%',
    '海拔 <= 2000m',
    '大气压 range 86,106kPa',
    '电压[AC] = 220V',
    '电压[AC] ± 10%',
    '频率 = 50Hz',
    '频率 ± 1Hz',
  ]);
});

test('a note may list the rows whose values in brackets it explains', () => {
  const limits = limitsOf(
    '表3 单位产品基准排水量',
    html(
      '产品|基准排水量/(m³/t)',
      '甲树脂|2.5（4）',
      '乙树脂|3（5）',
      '2>注：甲树脂、乙树脂间接排放的基准排水量执行括号内的限值。',
    ),
  );
  expect(limits).toEqual([
    '甲树脂.基准排水量 <= 2.5m³/t',
    '甲树脂.基准排水量[间接排放] <= 4m³/t',
    '乙树脂.基准排水量 <= 3m³/t',
    '乙树脂.基准排水量[间接排放] <= 5m³/t',
  ]);
});

test('a period such as 1小时均值 is a case and no value', () => {
  const limits = limitsOf(
    '表1 烟气指标',
    html('2>一氧化碳浓度/(mg/m³)|2v效率/%', '1小时均值|24小时均值', '≤90|≤70|≥99'),
  );
  expect(limits).toEqual(['一氧化碳浓度[1小时均值] <= 90mg/m³', '一氧化碳浓度[24小时均值] <= 70mg/m³', '效率 >= 99%']);
});
