import {
  type ClauseAnalysis,
  type ClauseClass,
  createAnalyzer,
  type Limit,
  type Operator,
  type Statement,
  type Term,
  type TermKind,
} from 'qieci/standards';
import { CHINESE, h, note, scroller } from '../dom.js';
import { type Phrase, say } from '../language.js';
import { linesOf } from '../passages.js';
import { type Input, perUserWords } from '../view.js';

const CLASSES: Record<ClauseClass, Phrase> = {
  'd-f': ['forbids a defect', '禁止缺陷'],
  't-d': ['one requirement', '单项要求'],
  'c-t-d': ['a requirement under a condition', '带条件的要求'],
  'm-t-d': ['several requirements', '多项要求'],
};

const KINDS: Record<TermKind, [name: Phrase, hue: string]> = {
  term: [['term', '术语'], 'blue'],
  defect: [['defect', '缺陷'], 'red'],
  comparator: [['comparator', '比较词'], 'green'],
  modal: [['modal', '情态词'], 'violet'],
  number: [['number', '数值'], 'amber'],
  unit: [['unit', '单位'], 'amber'],
  standard: [['standard', '标准'], 'grey'],
  reference: [['reference', '引用'], 'grey'],
  grade: [['grade', '等级'], 'amber'],
};

const SIGNS: Record<Operator, string> = { '<': '<', '<=': '≤', '>': '>', '>=': '≥', '=': '=', range: '', '±': '±' };
const ROLES = {
  condition: ['condition', '条件'],
  requirement: ['requirement', '要求'],
  defect: ['forbidden', '禁止'],
} as const;
const HEADINGS: Phrase[] = [
  ['Role', '类型'],
  ['Subject', '对象'],
  ['Limit', '限值'],
  ['Strength', '严格程度'],
  ['Applies when', '适用条件'],
];

const analyzerFor = perUserWords(({ words }) => createAnalyzer({ terms: words }));

function drawTerm({ text, kind }: Term): HTMLElement {
  const [name, hue] = KINDS[kind];
  return h('span', { class: `token ${hue}` }, h('b', CHINESE, text), h('small', {}, say(name)));
}

function boundOf({ op, value, unit, of, per, inclusive }: Limit): string {
  const ends = [value].flat();
  const amount = inclusive
    ? `${inclusive[0] ? '[' : '('}${ends.join(', ')}${inclusive[1] ? ']' : ')'}`
    : ends.join(' – ');
  return [SIGNS[op], of && `${of} ×`, amount, unit, per && `/ ${per}`].filter(Boolean).join(' ');
}

function drawRow(statement: Statement, role: keyof typeof ROLES, properties: string[], bound: string): HTMLElement {
  const { object = '', strength = '', when } = statement;
  const named = properties.join('、');
  const subject = named.includes(object) ? named : [object, named].filter(Boolean).join(' · ');
  const cells = [subject, h('strong', {}, bound), strength, when.map(({ text }) => text).join('；')];
  return h('tr', {}, h('td', {}, say(ROLES[role])), ...cells.map((cell) => h('td', CHINESE, cell)));
}

function drawStatements({ limits, comparisons, defects }: ClauseAnalysis): HTMLElement {
  const rows = [
    ...limits.map((limit) => drawRow(limit, limit.role, [...(limit.alsoFor ?? []), limit.property], boundOf(limit))),
    ...comparisons.map((item) => drawRow(item, item.role, [item.property], `${SIGNS[item.op]} ${item.of}`)),
    ...defects.map((defect) => drawRow(defect, 'defect', [], defect.name)),
  ];
  if (rows.length === 0) return note(say(['No limit was found in this line.', '这一行中没有找到限值。']));
  const head = h('tr', {}, ...HEADINGS.map((heading) => h('th', { scope: 'col' }, say(heading))));
  const table = h('table', { class: 'limits' }, h('thead', {}, head), h('tbody', {}, ...rows));
  return scroller(say(['Limits', '限值']), table);
}

export function draw({ text, userWords }: Input): Node[] {
  return linesOf(text).map((line) => {
    const analysis = analyzerFor(userWords).analyzeClause(line);
    const unread = analysis.otherQuantities.filter(({ reason }) => reason === 'not-understood').map(({ text }) => text);
    return h(
      'article',
      { class: 'clause' },
      h(
        'div',
        { class: 'row' },
        h('h3', CHINESE, line),
        analysis.class !== null && h('span', { class: 'badge' }, `${analysis.class} · ${say(CLASSES[analysis.class])}`),
      ),
      h('div', { class: 'tokens' }, ...analysis.terms.map(drawTerm)),
      drawStatements(analysis),
      unread.length > 0 && note(`${say(['Not understood: ', '未能理解：'])}${unread.join('、')}`),
    );
  });
}
