import { createParser, toSvg } from 'qieci/parse';
import { byId, scroller } from '../dom.js';
import { say } from '../language.js';
import { type Input, perUserWords } from '../view.js';

const parserFor = perUserWords(createParser);

export function draw({ text, userWords }: Input): Node[] {
  const layout = byId<HTMLInputElement>('arcs').checked ? 'arcs' : 'tree';
  const { parse } = parserFor(userWords);
  return parse(text).map((sentence) => {
    const picture = new DOMParser().parseFromString(toSvg(sentence, { layout }), 'image/svg+xml').documentElement;
    picture.classList.add('syntax');
    return scroller(say(['Dependency tree', '依存树']), picture);
  });
}
