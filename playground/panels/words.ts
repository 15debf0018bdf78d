import { createTagger, type TaggedToken } from 'qieci/pos';
import { CHINESE, h, scroller } from '../dom.js';
import { nameIn, say } from '../language.js';
import { type Input, perUserWords } from '../view.js';
import { TAG_NAMES } from './tag-names.js';

const taggerFor = perUserWords(createTagger);

const HUES: [tags: RegExp, hue: string][] = [
  [/^n[rstzx]|^j$/, 'violet'],
  [/^[nsr]/i, 'blue'],
  [/^v/i, 'red'],
  [/^[abdzil]/i, 'green'],
  [/^[mqt]/i, 'amber'],
];

function hueOf(tag: string): string {
  return HUES.find(([tags]) => tags.test(tag))?.[1] ?? 'grey';
}

function drawToken({ text, tag, kind }: TaggedToken): HTMLElement | false {
  if (kind === 'space') return text.includes('\n') && h('span', { class: 'line-break' });
  const attributes = { class: `token ${hueOf(tag)}`, title: nameIn(TAG_NAMES, tag) };
  return h('span', attributes, h('b', {}, text), h('small', {}, tag));
}

export function draw({ text, userWords }: Input): Node[] {
  const tokens = taggerFor(userWords).tag(text.trim());
  const tags = new Set(tokens.filter(({ kind }) => kind !== 'space').map(({ tag }) => tag));
  const legend = [...tags]
    .filter((tag) => Object.hasOwn(TAG_NAMES, tag))
    .sort()
    .map((tag) => h('li', { class: hueOf(tag) }, h('b', {}, tag), ` ${nameIn(TAG_NAMES, tag)}`));
  const words = h('div', { class: 'tokens', ...CHINESE }, ...tokens.map(drawToken));
  return [scroller(say(['Words', '分词结果']), words), h('ul', { class: 'legend' }, ...legend)];
}
