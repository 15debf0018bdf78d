import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { analyzeDocument, parseDocument, toCsv, toHtml, toJsonLines } from 'qieci/documents';
import { analyzeClause } from 'qieci/standards';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith, qieci, ROOT } from '../support/command.js';
import { draw, pdfFile } from './support.js';

const TEXT = '5.10 玻璃厚度不应小于6mm。\n5.11 表面不得有裂纹。\n条文说明\n5.10 本条参照了旧版。\n';
const records = (stdout) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
const analyze = (text) => analyzeDocument(parseDocument(text, { source: 'standard input' }));

test("each line holds the clause's place and analyzeClause's fields", () => {
  const text = '玻璃厚度不应小于6mm。';
  expect(records(qieci(['standards'], { input: TEXT }).stdout)[0]).toMatchObject({
    ...{ source: 'standard input', number: '5.10', kind: 'clause', part: 'provision', line: 1, text },
    ...analyzeClause(text),
  });
});

test('the command writes what the library does', () => {
  const cwd = folderWith();
  for (const [format, write] of Object.entries({ jsonl: toJsonLines, csv: toCsv, html: toHtml })) {
    qieci(['standards', '-o', `out.${format}`], { input: TEXT, cwd });
    expect(readFileSync(join(cwd, `out.${format}`), 'utf8')).toBe(write(analyze(TEXT)));
  }
});

test('with an output file, the command says how much it found', () => {
  const input = '1.1 玻璃厚度不应小于6mm。\n1.2 锚固长度不应小于15d。\n1.4 表面不得有裂纹。\n';
  const { stderr } = qieci(['standards', '-o', 'out.csv'], { input, cwd: folderWith() });
  expect(stderr).toBe('Wrote out.csv: 3 requirements (1 doubted), 0 numbers not understood.\n');
});

test('options reach the analyzer', () => {
  const cwd = folderWith({ 'terms.txt': '本条参照\n', 'rules.json': '{"version":1,"terms":["了旧版"]}' });
  const args = ['--terms', 'terms.txt', '--rules', 'rules.json', '--without', 'classify,parse', '--fusion', 'longer'];
  expect(records(qieci(['standards', '--commentary', 'only', ...args], { input: TEXT, cwd }).stdout)).toMatchObject([
    { part: 'commentary', class: null, words: ['本条参照', '了旧版', '。'] },
  ]);
});

test('a PDF on standard input, with its empty page reported', () => {
  const { stdout, stderr, status } = qieci(['standards'], { input: pdfFile(['', draw('1.0.1 门应外开。', 30, 300)]) });
  expect(records(stdout)).toMatchObject([{ number: '1.0.1', page: 2 }]);
  expect(stderr).toMatch(/^qieci: standard input: page 1: the page has no text/);
  expect(status).toBe(0);
});

test.for([
  [['missing.txt'], /cannot read missing.txt/],
  [['a.txt', '-o', './a.txt'], /also an input/],
  [['a.txt', '-o', 'limits.xlsx'], /cannot write .xlsx/],
  [['gbk.txt'], /gbk.txt is not utf-8 text.*--encoding/],
  [['old.doc'], /old.doc: .*save it as .docx/],
  [['bad.docx'], /bad.docx: not a Word/],
  [['bad.pdf'], /bad.pdf: not a PDF/],
  [['a.txt', '--without', 'magic'], /The stages are/],
])('%j is refused', ([args, message]) => {
  const [gbk, old] = [Buffer.from('c3c5', 'hex'), Buffer.from('d0cf11e0', 'hex')];
  const cwd = folderWith({ 'a.txt': TEXT, 'gbk.txt': gbk, 'old.doc': old, 'bad.docx': 'x', 'bad.pdf': 'x' });
  expect(qieci(['standards', ...args], { cwd })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('the CSV has a byte order mark, and nothing in it turns into a formula, a number or a date', () => {
  const csv = toCsv(analyze(`${TEXT}6.1 =1+2,"门"应外开。\n6.2 @窗应内开。`));
  expect(csv.startsWith('\ufeffsource,')).toBe(true);
  const rows = parse(csv, { bom: true, columns: true });
  expect(rows[0]).toMatchObject({ number: '\t5.10', line: '1', text: '玻璃厚度不应小于6mm。' });
  expect(rows.map(({ text }) => text)).toEqual(expect.arrayContaining(['\t=1+2,"门"应外开。', '\t@窗应内开。']));
});

test('what LibreOffice Calc converts in some locale starts with a tab, and other text does not', () => {
  const [record] = analyze(TEXT);
  const written = (section) => parse(toCsv([{ ...record, section }]), { bom: true, columns: true })[0].section;
  const converted = '3.10|5.1.2|1-2|10:30 AM|5 pm|2020-01-02T10:00|Mar 1, 2020|€5|１２．５|二〇二〇年一月一日';
  for (const text of converted.split('|')) expect(written(text)).toBe(`\t${text}`);
  for (const text of ['5 玻璃', '第十条', '6mm', '2 a)', 'm2', 't']) expect(written(text)).toBe(text);
});

test('a missing peer is named with the command that installs it', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'qieci-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  cpSync(join(ROOT, 'dist'), join(cwd, 'dist'), { recursive: true });
  cpSync(join(ROOT, 'package.json'), join(cwd, 'package.json'));
  mkdirSync(join(cwd, 'node_modules'));
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  for (const path of ['models', ...Object.keys(dependencies).map((name) => `node_modules/${name}`)]) {
    symlinkSync(join(ROOT, path), join(cwd, path), 'junction');
  }
  const options = { cwd, encoding: 'utf8', env: {} };
  const run = (input) => spawnSync(process.execPath, ['dist/cli/main.js', 'standards'], { ...options, input });
  expect(run('%PDF-')).toMatchObject({ status: 1, stderr: expect.stringContaining('npm install pdfjs-dist') });
});

test('limits reach the CSV, with units in their normal spelling', () => {
  const found = analyze('面积不应小于 $5\\mathrm{m}^{2}$。');
  expect(parse(toCsv(found), { bom: true, columns: true })).toMatchObject([
    { type: 'requirement', property: '面积', op: '≥', value: '5', unit: 'm²' },
  ]);
});
