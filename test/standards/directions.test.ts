import { analyzeClause, createAnalyzer } from 'qieci/standards';
import { expect, test } from 'vitest';

/** The requirements, with the doubts that concern a direction or a value. */
function bounds(text) {
  return analyzeClause(text)
    .limits.filter(({ role }) => role === 'requirement')
    .map(({ op, value, normalUnit, doubts = [] }) =>
      [`${op} ${value}${normalUnit}`, ...doubts.filter((doubt) => /direction|value/.test(doubt))].join(' ?'),
    )
    .join('; ');
}

function check([text, expected]) {
  expect(bounds(text)).toBe(expected);
}

test.for([
  ['门槛不应高于地面15mm', '<= 15mm'],
  ['转速不得高出额定转速8%', '<= 8%'],
  ['壳温不得比室温高30K', '<= 30K'],
  ['焊缝可低于母材0.5mm', '<= 0.5mm'],
  ['挡水坎应比地坪高0.1m', '>= 0.1m'],
  ['烟囱宜高出屋脊顶部1m，宜高出檐口上端2m', '>= 1m; >= 2m'],
  ['插座应高于地面0.3m', '>= 0.3m ?direction'],
  ['垫层宽度不小于基础两侧各100mm', '>= 100mm'],
  ['溢流口应高于水面20mm～30mm', 'range 20,30mm'],
])('reads the offset in %s', check);

test.for([
  ['外露丝扣不应少于2～3扣', '>= 2扣 ?value'],
  ['流速不宜大于1.5m/s～2m/s', '<= 2m/s ?value'],
  ['室温不得超出10℃～30℃的范围', 'range 10,30℃'],
  ['偏差不应超过-2%～+5%', 'range -2,5%'],
  ['静置时间宜为45s～3min', '>= 45s; <= 3min'],
  ['含水率应为8%(不含)～12%(含)', '> 8%; <= 12%'],
  ['存放温度为—5℃—30℃', 'range -5,30℃'],
  ['任期为二至四年', 'range 2,4年'],
  ['冻存温度应为-(70±5)℃', '= -70℃; ± 5℃'],
  ['表面电阻应为(2～8)×10⁵Ω', 'range 200000,800000Ω'],
  ['孢子浓度应为1～4×10⁶个/mL', 'range 1000000,4000000个/mL'],
  ['供电电压应为110V(-20%～+15%)', '= 110V; range -20,15%'],
  ['槽宽应为30 +2/-1 mm', '= 30mm; range -1,2mm'],
  ['应满足2≤n≤6', '>= 2; <= 6'],
])('reads the range in %s', check);

test.for([
  ['停水应提前2日公告', '>= 2d'],
  ['应在合同期满60日前提出续签', '>= 60d'],
  ['应在试车前3天通知', '>= 3d'],
  ['应于每月10日前报送', ''],
  ['应于每年4月提交报告', ''],
])('reads the notice in %s', check);

test.for([
  ['残渣不得过0.2%', '<= 0.2%'],
  ['每组人数以12人为上限', '<= 12人'],
  ['库区内限速10km/h', '<= 10km/h'],
  ['油箱容量应满足8h运行的需要', '>= 8h'],
  ['应有20间(套)以上', '>= 20间'],
  ['叉车速度应限制为6km/h', '<= 6km/h'],
  ['同轴度公差为0.03mm', '<= 0.03mm'],
  ['吊环应承受5kN的拉力', '>= 5kN'],
  ['水温应为80℃或80℃以上', '>= 80℃'],
  ['得分应达到或高于70分', '>= 70分'],
  ['过道应大于(或等于)1m', '>= 1m'],
  ['纵坡最大可达9%', '<= 9%'],
  ['层高可降低为2.6m', '>= 2.6m'],
  ['跨度可增加到18m', '<= 18m'],
  ['漏点数应为零', '= 0'],
  ['含水率允许高于12%', '> 12% ?direction'],
])('finds the side of %s', check);

test.for([
  ['授时精度应达到5ms', '<= 5ms'],
  ['扫描分辨率不应低于300dpi', '>= 300dpi'],
  ['酒精度不应低于8%vol', '>= 8%'],
  ['粗糙度不应低于Ra6.3', '<= 6.3'],
  ['在线率应优于98%', '> 98%'],
  ['信噪比应优于60dB', '> 60dB'],
])('knows which way is better in %s', check);

test.for([
  ['凹陷不应大于1mm或壁厚的15%', '<= 1mm ?value; <= 15% ?value'],
  ['凹陷不应大于1mm或壁厚的15%，取较小值', '<= 1mm; <= 15%'],
  ['凹陷不应大于1mm和壁厚的15%', '<= 1mm; <= 15%'],
  ['水分不应大于5%或2mm筛上物不大于1%', '<= 5%; <= 1%'],
  ['早期强度不应低于28d抗压强度的60%', '>= 60%'],
  ['回差不应大于最大允许误差的一半', '<= 0.5'],
  ['麻点深度不应超过公差之半', '<= 0.5'],
])('tells the values from the names in %s', check);

test.for([
  ['管卡应每隔1.2m固定一次', '<= 1.2m'],
  ['每隔10m～20m应设置1个检查口', 'range 10,20m'],
  ['同一炉号每60t为一批', '= 60t'],
  ['以不多于2000件为一批', '<= 2000件'],
  ['检修面应保证0.8m的净宽', '>= 0.8m'],
  ['机组应连续运行48h', '>= 48h'],
  ['净高应大干或等于2.2m', '>= 2.2m'],
])('reads the spacing, lot or reserve in %s', check);

test.for([
  '测定方法按5.4。',
  '型式检验项目包括4.1～4.6。',
  '轴应采用45钢。',
  '服务电话应为12345。',
  '应支持SNMP 2.0及以上版本。',
  '注：1 bar=100 kPa。',
])('finds no limit in %s', (text) => {
  const { limits, otherQuantities } = analyzeClause(text);
  expect(limits).toEqual([]);
  expect(otherQuantities).not.toEqual([]);
});

test('rule files reach negations, numerals and the verbs of bounds', () => {
  const cues = { joining: '不许', notNumber: '三道', exceeding: '探出' };
  const { analyzeClause: own } = createAnalyzer({ rules: { version: 1, cues } });
  for (const [analyze, isOwn] of [
    [own, true],
    [analyzeClause, false],
  ]) {
    expect(analyze('间隙不许大于2mm').words.includes('不许大于')).toBe(isOwn);
    expect(analyze('应设置三道防线').limits.length === 0).toBe(isOwn);
    expect(analyze('雨篷应探出墙面1m').limits[0].op === '>=').toBe(isOwn);
  }
});

test('a listed name is not cut at its 时', () => {
  expect(analyzeClause('往返时延不应大于80ms').limits).toMatchObject([{ property: '往返时延', when: [] }]);
});
