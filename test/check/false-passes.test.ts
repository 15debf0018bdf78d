// Sheets that could pass although the product does not meet its standard.
import { analyzeDocument, checkMeasurements, parseDocument, parseMeasurements } from 'qieci/documents';
import { expect, test } from 'vitest';
import { bars, CITED } from '../documents/tables/support.js';

function verdictOf(standard, sheet) {
  const records = analyzeDocument(parseDocument(standard));
  return checkMeasurements(records, parseMeasurements(sheet))[0].verdict;
}

const table = (...rows) => [...CITED, bars(...rows)].join('\n');

test.each([
  ['能效等级', '不低于2级', '3级', 'fail'],
  ['能效等级', '不低于2级', '1级', 'pass'],
  ['能效等级', '≥2级', '3级', 'unknown'],
  ['耐水色牢度', '不低于3级', '4级', 'pass'],
  ['耐水色牢度', '不低于3级', '2级', 'fail'],
  ['耐水色牢度', '≥3-4级', '3级', 'fail'],
  ['耐水色牢度', '≥3-4级', '3-4', 'pass'],
  ['耐候等级', '不低于3级', '4级', 'unknown'],
  ['安全保护等级', '不低于三级', '二级', 'fail'],
  ['耐火等级', '不低于二级', '一级', 'pass'],
])('%s %s, and %s is found', (name, limit, value, verdict) => {
  const sheet = `项目,实测值\n${name},${value}`;
  expect(verdictOf(table('项目|要求', `${name}|${limit}`), sheet)).toBe(verdict);
  if (limit.startsWith('不')) expect(verdictOf(`1.1 ${name}应${limit}。`, sheet)).toBe(verdict);
});

test('a ceiling on grades whose first is the best is on the number or on the rank', () => {
  expect(verdictOf('1.1 病害等级不应大于二级。', '项目,实测值\n病害等级,三级')).toBe('unknown');
});

test.each([
  ['L/1000且不大于10', '8', '', 'unknown'],
  ['L/1000且不大于10', '8', '6000', 'fail'],
  ['L/1000且不大于10', '6', '6000', 'pass'],
  ['L/1000且不大于10', '11', '20000', 'fail'],
  ['L/1500', '2', '3000', 'pass'],
  ['0.1%L', '7', '6000', 'fail'],
  ['3+L/1000且不大于10', '8', '2000', 'unknown'],
])('a deviation of at most %s is %s mm, where L is %s', (limit, value, length, verdict) => {
  const standard = table('项目|允许偏差/mm', `侧弯|${limit}`);
  const sheet = `项目,实测值,单位\n侧弯偏差,${value},mm${length && `\nL,${length},mm`}`;
  expect(verdictOf(standard, sheet)).toBe(verdict);
});

test.each([
  ['1.220;8', 'unknown'],
  ['1.220;8.5', 'pass'],
  ['1.220;8,5', 'fail'],
  ['1,220;8', 'pass'],
  ['0.220;8', 'pass'],
])('with semicolons, %s', (row, verdict) => {
  expect(verdictOf('1.1 长度不应大于1000mm。', `编号;长度(mm);厚度(mm)\nA;${row}`)).toBe(verdict);
});
