// Symbols: keeping θi,max and N/φA whole, and finding the name that a clause gives one.
import type { Clause } from '../clause.js';
import { REACH } from '../parts.js';
import { setOf, type Word, wordAt } from '../word.js';

const OPERATORS = setOf('/ - − + ·');
const SUBSCRIPT = /^(?:max|min|lim|[ₐ-ₜᵢ-ᵪ]+)$/;
/** A power, or a divisor that was cut off after one. */
const TAIL = /^(?:[²³]$|\/[A-Za-z])/;
const INDEX = /^[ijkxy]$/;
const DEFINING = setOf('为 是 — 表示');
const MAX_SYMBOL_LENGTH = 32;

export function isSymbol({ kind, text }: Word): boolean {
  return kind === 'word' && text < '\u2e80' && text[text.length - 1] < '\u2e80';
}

function continuesSymbol(left: Word, { text: link }: Word, right: Word): boolean {
  if (!isSymbol(right) || right.end - left.start > MAX_SYMBOL_LENGTH) return false;
  if (link !== ',') return isSymbol(left) && OPERATORS.has(link);
  const isSubscript = SUBSCRIPT.test(right.text) || (INDEX.test(right.text) && left.text.length > 1);
  return isSubscript && (isSymbol(left) || left.kind === 'variable');
}

/** The words with each symbol as one. */
export function joinSymbols(words: readonly Word[]): Word[] {
  const joined: Word[] = [];
  for (let i = 0; i < words.length; i++) {
    const left = wordAt(joined, joined.length - 1);
    const right = wordAt(words, i + 1);
    if (isSymbol(left) && TAIL.test(words[i].text) && words[i].end - left.start <= MAX_SYMBOL_LENGTH) {
      joined[joined.length - 1] = { ...left, text: left.text + words[i].text, end: words[i].end };
    } else if (words[i].kind === 'punctuation' && continuesSymbol(left, words[i], right)) {
      joined[joined.length - 1] = { ...left, text: left.text + words[i].text + right.text, end: right.end };
      i++;
    } else joined.push(words[i]);
  }
  return joined;
}

/** The name in λ为长细比 or λ——构件的长细比, for the symbol at `index`; or -1. */
function nameAfter(clause: Clause, index: number): number {
  if (!DEFINING.has(clause.textAt(index + 1))) return -1;
  // The name is the last word of the phrase, outside any brackets.
  let depth = 0;
  let last = -1;
  const end = clause.findFrom(index + 2, Infinity, ({ kind, text }, at) => {
    if (text === '(' || text === ')') depth += text === '(' ? 1 : -1;
    else if (depth <= 0 && kind === 'word') last = at;
    else return depth < 0 || (depth === 0 && !/^[—、]$/.test(text));
    return false;
  });
  const isWhole = end < 0 ? clause.words.length - index <= REACH : clause.at(end).kind === 'punctuation';
  return isWhole && clause.isProperty(last) ? last : -1;
}

/** The word that names each symbol's quantity, where the clause says. */
export function definitionsOf(clause: Clause): Map<string, number> {
  const defined = new Map<string, number>();
  const adjacent = new Map<string, number>();
  const doubtful = new Set<string>();
  for (const [index, word] of clause.words.entries()) {
    if (!isSymbol(word)) continue;
    const name = nameAfter(clause, index);
    if (name >= 0 && !defined.has(word.text)) defined.set(word.text, name);
    if (!clause.isProperty(index - 1)) continue;
    // 长细比λ names it, but 尺寸a、b does not, nor 活荷载ψ beside 风荷载ψ.
    const earlier = adjacent.get(word.text) ?? index - 1;
    const isListed = clause.textAt(index + 1) === '、' && isSymbol(clause.at(index + 2));
    if (isListed || clause.textAt(earlier) !== clause.textAt(index - 1)) doubtful.add(word.text);
    adjacent.set(word.text, earlier);
  }
  return new Map([...[...adjacent].filter(([symbol]) => !doubtful.has(symbol)), ...defined]);
}
