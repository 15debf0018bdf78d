import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compare, parseCorpus, rates, renderReport, score } from 'qieci/eval';
import { expect, test } from 'vitest';
import { withPage } from '../support/browser.js';
import { folderWith } from '../support/command.js';

const lists = (text) => parseCorpus(text).map(({ words }) => words);

test('a net that takes 700 of 1,400 carp, with 200 shrimps and 100 turtles', () => {
  const expected = { precision: 0.7, recall: 0.5, f1: expect.closeTo(0.583, 3) };
  expect(rates({ correct: 700, output: 1000, gold: 1400 })).toEqual(expected);
  const repeat = (count, word) => Array(count).fill(word);
  const output = [...repeat(700, '鱼'), ...repeat(200, '鱼鱼'), ...repeat(100, '鱼鱼鱼')];
  expect(score([repeat(1400, '鱼')], [output])).toMatchObject(expected);
});

test('a word is right only in its own place, and OOV goes by the vocabulary', () => {
  expect(score(lists('人 人人'), lists('人人 人')).f1).toBe(0);
  expect(score(lists('我 爱 北京 天安门'), lists('我 爱 北京 天安 门'), ['我', '爱'])).toMatchObject({
    precision: 0.6,
    recall: 0.75,
    oovRate: 0.5,
    oovRecall: 0.5,
    ivRecall: 1,
  });
});

test('a crossing is a stretch that both sides cut at different places, and a longer or shorter word is none', () => {
  const crossings = (gold, output) => score(lists(gold), lists(output)).crossings;
  expect(crossings('北京 大学 的 研究生', '北京大学 的 研究 生')).toBe(0);
  expect(crossings('研究 生命 的 起源', '研究生 命 的 起源')).toBe(1);
  expect(crossings('结合 成 分子 了\n从 小学 起 和 尚未 来 的', '结 合成分 子 了\n从小 学 起 和尚 未 来 的')).toBe(3);
});

test('finds ambiguities, who resolves them, and the commonest mistakes', () => {
  const gold = parseCorpus('研究 生命 起源\n他 有 才能\n这样 才 能 赢\n这样 才 能 跑');
  const greedy = lists('研究生 命 起源\n他 有 才能\n这样 才能 赢\n这样 才能 跑');
  const result = compare(gold, { greedy, right: gold.map(({ words }) => words) }, { vocabulary: ['研究生'] });
  expect(result).toMatchObject({ ambiguities: { overlapping: 1, combinational: 3 }, baseline: 'right', differing: 3 });
  expect(result.systems.map(({ resolved }) => resolved)).toEqual([
    { overlapping: 0, combinational: 1 },
    { overlapping: 1, combinational: 3 },
  ]);
  expect(result.systems[0].mistakes).toEqual([
    { gold: ['才', '能'], output: ['才能'], count: 2 },
    { gold: ['研究', '生命'], output: ['研究生', '命'], count: 1 },
  ]);
});

test('the interval is the binomial one, and the paired test tells a gain from chance', () => {
  const gold = Array(400).fill({ words: ['甲', '乙丙'] });
  const rightIf = (isRight) => gold.map((_, i) => (isRight(i) ? ['甲', '乙丙'] : ['甲乙', '丙']));
  const systems = {
    half: rightIf((i) => i < 200),
    same: rightIf((i) => i < 200),
    otherHalf: rightIf((i) => i >= 198),
    better: rightIf((i) => i < 215),
  };
  const result = compare(gold, systems, { baseline: 'half' });
  const [half, same, otherHalf, better] = result.systems;
  expect(half.f1Interval).toEqual([expect.closeTo(0.451, 1.7), expect.closeTo(0.549, 1.7)]);
  expect(same.againstBaseline).toEqual({ difference: 0, interval: [0, 0], p: 1 });
  expect(otherHalf.againstBaseline.p).toBeGreaterThan(0.5);
  expect(better.againstBaseline.p).toBeLessThan(0.01);
  expect(compare(gold, systems, { baseline: 'half' })).toEqual(result);
});

test.for([
  [() => score([['我']], [['你']]), /sentence 1 of the output: the text differs/],
  [() => score(['我'], ['我']), /array of strings/],
  [() => compare([{ words: ['我'] }], { tool: [] }), /tool has 0/],
  [() => compare([{ words: ['我'] }], {}), /one system or more/],
  [() => compare([{ words: ['我'] }], { tool: 3 }), /"tool" must be/],
  [() => compare([['我']], { tool: [['我']] }), /"words" must be/],
])('refuses bad input %#', ([call, message]) => expect(call).toThrow(message));

test('the report marks the best, says what is significant, and shows the two systems that are picked', async () => {
  const gold = Array(100).fill({ words: ['甲', '乙丙'] });
  const rightIf = (isRight) => gold.map((_, i) => (isRight(i) ? ['甲', '乙丙'] : ['甲乙', '丙']));
  const systems = { fmm: rightIf((i) => i < 20), crf: rightIf((i) => i < 52), hmm: rightIf((i) => i >= 50) };
  const folder = folderWith({ 'index.html': renderReport(compare(gold, systems, { seed: 7 })) });
  await withPage(folder, async (page) => {
    const text = await page.locator('body').innerText();
    expect(text).toContain('seed 7');
    expect(text).toMatch(/crf has the best F1, 52.00.\s+Its lead over fmm is significant.*\s+Its lead over hmm is not/);
    expect(await page.locator('dl').innerText()).toMatch(/fmm\s+Forward maximum matching/);
    expect(await page.locator('.numbers').first().locator('.best').allInnerTexts()).toEqual(Array(3).fill('52.00'));
    const shown = async () => (await page.locator('.pair:visible, .same:visible').allInnerTexts()).join('|');
    expect(await shown()).toMatch(/^crf is ahead of hmm by 2.00 [^|]*$/);
    await page.getByLabel('Compare', { exact: true }).selectOption('fmm');
    expect(await shown()).toMatch(
      /^hmm is ahead of fmm by 30.00 [^|]*70 sentences: hmm scores higher on 50, and fmm on 20[^|]*$/,
    );
    await page.getByLabel('with', { exact: true }).selectOption('fmm');
    expect(await shown()).toBe('Pick two different systems.');
  });
});

test('nothing is called significant on a few sentences', () => {
  const report = renderReport(compare([{ words: ['甲', '乙'] }], { right: [['甲', '乙']], wrong: [['甲乙']] }));
  expect(report).toContain('the test needs 30 sentences or more');
  expect(report).not.toContain('is significant');
  expect(report).not.toMatch(/0\.001|100\.00 to 100\.00/);
});

test('the report draws its bars to scale, by class too, and shows markup as text', async () => {
  const tag = '<img/src=x>';
  const gold = [
    { words: [tag, '好'], class: tag },
    { words: ['我', '好'], class: 'b' },
  ];
  const result = compare(gold, { [tag]: (text) => [...text], whole: (text) => [text] }, { vocabulary: ['好'] });
  expect(result.systems[0].classes.map(({ recall }) => recall)).toEqual([0.5, 1]);
  const folder = folderWith();
  writeFileSync(join(folder, 'index.html'), renderReport(result, { title: tag }));
  await withPage(folder, async (page) => {
    expect(await page.locator('img, script, link').count()).toBe(0);
    expect(await page.locator('h1').innerText()).toBe(tag);
    expect(await page.locator('figure').count()).toBe(6 * 3);
    const recall = page.locator('figure').nth(1);
    const [bar, track] = await Promise.all(
      ['.bar', '.track'].map((part) => recall.locator(part).first().boundingBox()),
    );
    expect(bar.width / track.width).toBeCloseTo(0.75, 1.7);
  });
});
