import { analyzeClause } from 'qieci/standards';
import { describe, expect, test } from 'vitest';

const requirementsOf = (text) => analyzeClause(text).limits.filter(({ role }) => role === 'requirement');
const lastOf = (text) => requirementsOf(text).at(-1);
const casesOf = (text) =>
  lastOf(text)
    .when.map((phrase) => phrase.text)
    .join('|');

describe('numbers that may be no requirements', () => {
  test.for([
    '柱温：40℃。',
    '试验温度为20℃±2℃，拉伸速度为100mm/min。',
    '将试件浸入水中，浸泡时间为48h。',
    '摇匀，静置至少2h。',
    '容器按容积分为三类，小型容器的容积小于2m³。',
  ])('none in %s is sure', (text) => {
    const { limits, otherQuantities } = analyzeClause(text);
    expect(limits.length + otherQuantities.length).toBeGreaterThan(0);
    expect(requirementsOf(text).filter(({ doubts }) => !doubts?.includes('role'))).toEqual([]);
  });

  test.for(['试验温度应为20℃。', '试样的吸水率不大于3%。', '试件长度的允许偏差为±1mm。', '额定电压为36V。'])(
    '%s is sure',
    (text) => expect(lastOf(text).doubts).toBeUndefined(),
  );
});

describe('objects', () => {
  test.for([
    ['两个叉车充电间之间的距离不应小于6m', '充电间'],
    ['站台下部的值班室应采用耐火极限不低于2h的隔墙', '值班室'],
    ['锚杆伸入岩层的长度不应小于3m', '锚杆'],
    ['嵌入式灯具的功率不应大于40W', '嵌入式灯具'],
    ['载货电梯应符合下列规定：电梯的速度不应大于1m/s', '载货电梯'],
    ['沉降量的平均值，道路路基不应大于30mm，桥台基础不应大于20mm', '桥台基础'],
  ])('that of %s ends with %s', ([text, name]) => expect(lastOf(text).object).toMatch(new RegExp(`${name}$`)));

  test('a thing of another grade does not narrow the next', () => {
    expect(casesOf('一级泵站的四周宜设置围墙。二级泵站的四周宜设置高度不低于1m的围栏。')).not.toContain('一级');
  });
});

test.for([
  ['库温应保持在2~8度之间', { unit: '度', normalUnit: '℃' }],
  ['坡度应保持在2~8度之间', { normalUnit: '°' }],
  ['用水定额可取30~50(L/d)', { normalUnit: 'L/d' }],
  ['处货值金额2倍以上5倍以下的罚款', { op: '<=', value: 5, of: '货值金额' }],
  ['转速的偏差需小于2%', { property: '偏差', strength: '应' }],
  ['办理时限为20日', { op: '<=' }],
  ['档案的保存期限为5年', { op: '>=' }],
])('%s', ([text, expected]) => expect(lastOf(text)).toMatchObject(expected));

describe('bounds that share or imply a side', () => {
  test.for([
    ['保修期不应低于3年或里程6万km。', ['>=', '>=']],
    ['每班应配备至少2名教师和1名保育员。', ['>=', '>=']],
    ['休药期为7d。', ['>=']],
  ])('%s', ([text, ops]) => expect(requirementsOf(text).map(({ op }) => op)).toEqual(ops));

  test('each of several keyed values is read', () => {
    expect(requirementsOf('安全距离，35kV为1m，110kV为1.5m。').map(({ value }) => value)).toEqual([1, 1.5]);
  });

  test('one term of a sum is not the limit', () => {
    expect(lastOf('误差不应大于10%加4km/h。').doubts).toContain('value');
  });
});
