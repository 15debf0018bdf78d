import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRecognizer } from 'qieci/entities';
import { encodeModel, trainEntities } from 'qieci/train';
import { expect, test } from 'vitest';
import { folderWith, qieci, ROOT, shell } from '../support/command.js';

const drugs = ['布洛芬', '阿莫西林', '头孢克肟', '二甲双胍', '奥美拉唑', '氯雷他定', '硝苯地平', '红霉素'];
const symptoms = ['头痛', '咳嗽', '发热', '腹泻', '胃痛', '皮疹'];
const corpus = drugs.flatMap((drug) =>
  symptoms.map((symptom) => ({
    text: `患者${symptom}三天，口服${drug}后好转。`,
    entities: [
      { start: 2, end: 4, type: '症状' },
      { start: 9, end: 9 + drug.length, type: 'drug' },
    ],
  })),
);
const jsonLines = corpus.map((text) => JSON.stringify(text)).join('\n');
const UNSEEN = '患者耳鸣三天，口服利巴韦林后好转。';
const namesIn = (model) =>
  createRecognizer({ model })
    .entities(UNSEEN)
    .map(({ text, type }) => `${text}/${type}`);

test('a model learns types of its own, and finds names that it has not seen', () => {
  expect(namesIn(trainEntities(corpus))).toEqual(['耳鸣/症状', '利巴韦林/drug']);
});

test('the same corpus gives the same file', () => {
  expect(encodeModel(trainEntities(corpus))).toEqual(encodeModel(trainEntities(corpus)));
});

test('one text is enough to learn that text', () => {
  const [{ text, entities }] = corpus;
  expect(createRecognizer({ model: trainEntities([corpus[0]]) }).entities(text)).toMatchObject(entities);
});

test('of two entities that overlap, the longer is learnt', () => {
  const nested = corpus.map(({ text, entities }) => ({
    text,
    entities: [{ start: 2, end: 3, type: 'part' }, ...entities],
  }));
  expect(namesIn(trainEntities(nested))).toEqual(['耳鸣/症状', '利巴韦林/drug']);
});

test.each(['entities-1', 'screened-spans-1'])('the stored model %s still opens', (name) => {
  expect(namesIn(readFileSync(join(ROOT, `test/fixtures/${name}.qieci`)))).toEqual(['耳鸣/症状', '利巴韦林/drug']);
});

test('a corpus that teaches nothing, or too much, is refused', () => {
  expect(() => trainEntities([{ text: '你好', entities: [] }])).toThrow('no entities');
  expect(() => trainEntities([{ text: '你好' }])).toThrow('text 1 of the corpus');
  const many = Array.from({ length: 64 }, (_, type) => ({
    text: '你',
    entities: [{ start: 0, end: 1, type: `${type}` }],
  }));
  expect(() => trainEntities(many)).toThrow('at most 63 types');
});

test('the command trains, finds and scores', () => {
  const cwd = folderWith({ 'gold.jsonl': jsonLines, 'text.txt': corpus.map(({ text }) => `${text}\n`).join('') });
  const trained = shell('qieci train gold.jsonl --task entities --dev gold.jsonl -o drugs.qieci', cwd);
  expect(trained.stdout).toContain('F1 100.00');
  const scored = shell(
    'qieci entities text.txt --model drugs.qieci -o found.jsonl && qieci score gold.jsonl found.jsonl --task entities --json',
    cwd,
  );
  expect(JSON.parse(scored.stdout)).toMatchObject({ f1: 1, gold: 96, types: { drug: { correct: 48 } } });
  const table = shell('qieci score gold.jsonl --task entities --model drugs.qieci --types drug', cwd);
  expect(table.stdout).toMatch(/100.00% +48 +48 +all/);
});

test('the command writes a line for each line', () => {
  const input = '\ufeff姚明去了上海\r\n\r\n你好';
  expect(qieci(['entities'], { input }).stdout).toBe('姚明/person\t上海/place\n\n\n');
  const [first] = qieci(['entities', '--json'], { input }).stdout.split('\n');
  expect(JSON.parse(first)).toMatchObject({ text: '姚明去了上海', entities: [{ start: 0 }, { start: 4, end: 6 }] });
  expect(qieci(['entities', '--model', 'pos'], { input }).stderr).toContain('"entities" is needed');
});
