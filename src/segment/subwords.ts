import { kindOf } from '../text/atoms.js';
import { assertString } from '../text/errors.js';
import { FIRST, pieces } from '../text/pieces.js';
import type { Cutter } from './cutter.js';
import { LinearDecoder } from './linear.js';

/** Adds the words of the model that lie inside a token. */
function addInnerWords({ tables, alphabet }: LinearDecoder, token: string, terms: string[]): void {
  pieces.clear();
  pieces.scan(alphabet, token, 0);
  const { ids, starts, end } = pieces;
  for (let start = FIRST; start + 2 <= end; start++) {
    let node = tables.pair(ids[start], ids[start + 1]);
    for (let i = start + 2; node !== 0 && i - start < end - FIRST; node = tables.child(node, ids[i++])) {
      if (tables.isWord(node)) terms.push(token.slice(starts[start], starts[i]));
    }
  }
}

export function cutForSearch(cutter: Cutter, text: string): string[] {
  assertString(text, 'text');
  const ends = cutter.findEnds(text);
  const terms: string[] = [];
  for (let i = 0; i < cutter.count; i++) {
    const token = text.slice(i === 0 ? 0 : ends[i - 1], ends[i]);
    const kind = kindOf(token);
    if (kind === 'space' || kind === 'punctuation') continue;
    if (token.length > 2 && cutter.decoder instanceof LinearDecoder) addInnerWords(cutter.decoder, token, terms);
    terms.push(token);
  }
  return terms;
}
