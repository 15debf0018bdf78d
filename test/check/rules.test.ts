import { analyzeDocument, checkMeasurements, parseDocument, parseMeasurements } from 'qieci/documents';
import { createAnalyzer } from 'qieci/standards';
import { expect, test } from 'vitest';

function verdicts(standard, sheet, checks) {
  const analyzer = createAnalyzer({ rules: { version: 1, checks } });
  const records = analyzeDocument(parseDocument(standard), { analyzer });
  return checkMeasurements(records, parseMeasurements(sheet, { analyzer }), { analyzer }).map(({ verdict }) => verdict);
}

const THICKNESS = '1.1 板材厚度不应小于6mm。';

test.each([
  ['absent', '完好', '1.1 表面不应有裂纹。', '项目,实测值\n裂纹,完好', 'pass'],
  ['undetected', 'BDL', '1.1 铅含量不应大于5mg/kg。', '项目,实测值\n铅含量,bdl', 'pass'],
  ['neutral', '复验', THICKNESS, '项目,实测值\n板材复验厚度,5mm', 'fail'],
  ['specimen', '留样', THICKNESS, '编号,项目,实测值\n留样3,厚度,7mm', 'pass'],
  ['count', '孔', '1.1 排水口不应少于2个。', '项目,实测值,单位\n排水口数量,3,孔', 'pass'],
  ['grades', '乙类<甲类', '1.1 防护类别不应低于甲类。', '项目,实测值\n防护类别,乙类', 'fail'],
])('a word added to %s settles a verdict', (cue, word, standard, sheet, verdict) => {
  expect(verdicts(standard, sheet, {})).toEqual(['unknown']);
  expect(verdicts(standard, sheet, { [cue]: word })).toEqual([verdict]);
});

test('a measured range that is narrower than a span does not pass', () => {
  const verdictOn = (name, range, checks = {}) =>
    verdicts(`1.1 ${name}应为0℃～100℃。`, `项目,实测值\n${name},${range}`, checks);
  expect(verdictOn('量程', '20℃～80℃')).toEqual(['unknown']);
  expect(verdictOn('量程', '0℃～100℃')).toEqual(['pass']);
  expect(verdictOn('可调温度', '20℃～80℃')).toEqual(['pass']);
  expect(verdictOn('可调温度', '20℃～80℃', { span: '可调' })).toEqual(['unknown']);
});

test("a laboratory's own headers are read", () => {
  const sheet = '科目,示值,单位\n板材厚度,5,mm';
  expect(verdicts(THICKNESS, sheet, {})).toEqual(['unknown']);
  expect(verdicts(THICKNESS, sheet, { property: '科目', value: '示值' })).toEqual(['fail']);
});

test('an unknown category is refused', () => {
  expect(() => verdicts(THICKNESS, '', { values: '示值' })).toThrow('checks.values is unknown');
});
