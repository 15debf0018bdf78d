import { createSegmenter, type Evidence, type GapExplanation } from 'qieci';
import { CHINESE, chooseAmong, h, note } from '../dom.js';
import { nameIn, type Phrase, say } from '../language.js';
import { type Input, perUserWords } from '../view.js';

const SHOWN_FEATURES = 8;
const CUT: Phrase = ['Cut', '切开'];
const JOINED: Phrase = ['Joined', '相连'];

const FEATURES: Record<string, Phrase> = {
  character: ['character', '单字'],
  classes: ['character classes', '字符类别'],
  repeat: ['repetition', '叠字'],
  word: ['known word', '词表词'],
  pair: ['sequence', '字串'],
  'preferred word': ['preferred word', '参考词'],
};

const REASONS: Record<GapExplanation['decidedBy'], Phrase> = {
  model: ['by the model, with a score of', '由模型决定，得分'],
  lexicon: ['by the lexicon:', '由词表决定：'],
  'user word': ['by your word', '由自定义词决定：'],
  'preferred word': ['by your preferred word', '由参考词决定：'],
  pattern: ['by a pattern that matches', '由模式匹配决定：'],
  atom: ['by rule, as this is one unit:', '由规则决定，这是一个整体：'],
};

const segmenterFor = perUserWords(createSegmenter);

function signed(weight: number): string {
  return `${weight < 0 ? '−' : '+'}${Math.abs(weight).toFixed(2)}`;
}

function visible(text: string): string {
  return text.replace(/\n/g, '↵').replace(/\s/g, '␣');
}

/** The strongest features, and the sum of the rest, so that the rows add up to the score. */
function summarise(evidence: Evidence[]): Evidence[] {
  const rest = evidence.slice(SHOWN_FEATURES);
  if (rest.length < 2) return evidence;
  const feature = say([`${rest.length} others`, `其余 ${rest.length} 项`]);
  const weight = rest.reduce((sum, item) => sum + item.weight, 0);
  return [...evidence.slice(0, SHOWN_FEATURES), { feature, text: '', weight }];
}

function drawEvidence(evidence: Evidence[]): HTMLElement {
  const largest = Math.max(...evidence.map(({ weight }) => Math.abs(weight)));
  const rows = evidence.map(({ feature, text, weight }) => {
    const bar = h('span', { class: weight < 0 ? 'bar joins' : 'bar cuts' });
    bar.style.width = `${(50 * Math.abs(weight)) / largest}%`;
    const name = h('th', { scope: 'row' }, h('b', CHINESE, visible(text)), nameIn(FEATURES, feature));
    return h('tr', {}, name, h('td', { class: 'axis' }, bar), h('td', {}, signed(weight)));
  });
  const headings: Phrase[] = [
    ['Evidence', '特征'],
    ['← join · cut →', '← 相连 · 切开 →'],
    ['Weight', '权重'],
  ];
  const head = h('tr', {}, ...headings.map((heading) => h('th', { scope: 'col' }, say(heading))));
  return h('table', { class: 'evidence' }, h('thead', {}, head), h('tbody', {}, ...rows));
}

function drawVerdict({ before, after, cut, decidedBy, source, score }: GapExplanation): HTMLElement {
  return h(
    'p',
    { class: 'verdict' },
    h(
      'span',
      { class: `token ${cut ? 'red' : 'blue'}`, ...CHINESE },
      h('b', {}, visible(before + (cut ? '｜' : '') + after)),
    ),
    h(
      'span',
      {},
      h('strong', {}, say(cut ? CUT : JOINED)),
      `${say([' ', '，'])}${say(REASONS[decidedBy])} `,
      h('strong', {}, score === null ? visible(source ?? '') : signed(score)),
    ),
  );
}

export function draw({ text, userWords }: Input): Node[] {
  const gaps = segmenterFor(userWords).explain(text.trim());
  if (gaps.length === 0) return [note(say(['One character has no gaps.', '只有一个字，没有空隙。']))];
  const buttons = gaps.map(({ before, after, cut }) => {
    const label = `${visible(before)} ${visible(after)}: ${say(cut ? CUT : JOINED)}`;
    return h('button', { type: 'button', role: 'radio', class: cut ? 'gap cut' : 'gap', 'aria-label': label });
  });
  const line = h(
    'div',
    { class: 'gaps', role: 'radiogroup', 'aria-label': say(['Gaps', '字间空隙']), ...CHINESE },
    ...gaps.map(({ before }, i) => h('span', {}, visible(before), buttons[i])),
    h('span', {}, visible(gaps[gaps.length - 1].after)),
  );
  const detail = h('div', { 'aria-live': 'polite' });
  const choose = chooseAmong(buttons, 'aria-checked', (index) => {
    const { evidence } = gaps[index];
    detail.replaceChildren(drawVerdict(gaps[index]));
    if (evidence.length > 0) detail.append(drawEvidence(summarise(evidence)));
  });
  const margins = gaps.map(({ score }) => Math.abs(score ?? Number.POSITIVE_INFINITY));
  choose(margins.indexOf(Math.min(...margins)));
  return [h('div', { class: 'why' }, line, detail)];
}
