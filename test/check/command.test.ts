import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { folderWith, qieci, ROOT, shell } from '../support/command.js';

const [STANDARD, SHEET] = ['standard.md', 'measurements.csv'].map((name) => join(ROOT, 'examples/curtain-wall', name));
const linesOf = (stdout) => stdout.trim().split('\n').map(JSON.parse);

test('the example has each verdict, with its clause', () => {
  const { stdout, status } = qieci(['check', STANDARD, SHEET, '--json']);
  const verdicts = linesOf(stdout).filter(({ verdict }) => verdict !== 'used');
  expect(verdicts.map(({ measurement, verdict, clause }) => `${measurement.item} ${verdict} ${clause}`)).toEqual([
    ...['G1 pass 5.1.1', 'G1 pass 5.1.2', 'G1 pass 5.1.3 1', 'G1 pass 5.1.4'],
    ...['G2 pass 5.1.1', 'G2 fail 5.1.2', 'G2 fail 5.1.3 2'],
    ...['G3 unknown 5.1.3 1, 5.1.3 2', 'G3 pass 5.2.1'],
  ]);
  expect(status).toBe(2);
});

test.each([
  ['玻璃厚度(mm)\n8', 0],
  ['玻璃厚度(mm),色差\n5,1', 2],
  ['玻璃厚度(mm),色差\n8,1', 3],
  ['编号,厂家\nG1,甲厂', 1],
  ['', 1],
])('%j exits with %i', (input, status) => {
  expect(qieci(['check', STANDARD, '-'], { input }).status).toBe(status);
});

test('files in the wrong order, or a standard with no clauses, are errors that say so', () => {
  const swapped = qieci(['check', SHEET, STANDARD]);
  expect([swapped.status, swapped.stderr]).toEqual([1, expect.stringMatching(/Name the standard first/)]);
  const empty = qieci(['check', 'empty.md', SHEET], { cwd: folderWith({ 'empty.md': '' }) });
  expect([empty.status, empty.stderr]).toEqual([1, expect.stringMatching(/empty.md: no clauses/)]);
});

test('a fail is still the status when the reader of the output has gone', () => {
  const cwd = folderWith({ 'm.csv': `玻璃厚度(mm)\n${'5\n'.repeat(3000)}` });
  expect(shell(`(qieci check "${STANDARD}" m.csv; echo $? >&2) | head -1`, cwd).stderr).toBe('2\n');
});

test("the CSV keeps a sheet's text as text, and a review changes the verdict", () => {
  const [{ limits }] = linesOf(qieci(['standards', STANDARD]).stdout);
  const review = { version: 1, decisions: [{ id: limits[0].id, status: 'corrected', limit: { value: 10 } }] };
  const cwd = folderWith({ 'm.csv': '编号,玻璃厚度(mm)\n=1+1,8', 'review.json': JSON.stringify(review) });
  const { status, stderr } = qieci(['check', STANDARD, 'm.csv', '--review', 'review.json', '-o', 'out.csv'], { cwd });
  expect([status, stderr]).toEqual([2, '0 pass, 1 fail, 0 unknown\n']);
  const [row] = parse(readFileSync(join(cwd, 'out.csv')), { bom: true, columns: true });
  expect(row).toMatchObject({ verdict: 'fail', line: '2', item: '\t=1+1', ids: limits[0].id });
});
