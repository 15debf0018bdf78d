// Token patterns. A pattern is a row of elements round `#`, the quantity in hand:
//
//     copula|modal    a cue, a class from classes.ts, or a literal such as 的; `|` parts alternatives
//     about?  gap*    optional; or as few as will do, which are the match's `gap`
//     @comparator     the token that gives the direction
//     =stop  !的      context that must or must not be there, and is not part of the match
//     #relative       what the quantity itself must be

import { CUES, type CueName, DIRECTION_CUES } from '../words/cue-names.js';
import type { Tokens } from '../words/tokens.js';
import { NO_CUES } from '../words/word.js';
import type { Range } from '../words/wording.js';
import { CLASSES, type TokenTest } from './classes.js';

export interface Match extends Range {
  /** The token marked `@`, or -1. */
  cue: number;
  /** What the starred element before the quantity covers. */
  gap?: Range;
}

interface Element {
  test: TokenTest;
  prefix: string;
  suffix: string | undefined;
}

const LONGEST_GAP = 16;

function testOf(name: string): TokenTest {
  if (!/^[a-z]{2}/i.test(name)) return ({ text }) => text === name;
  // V8 finds a string in a set fastest if it is the very one that was put there.
  const cue = [...CUES, ...DIRECTION_CUES].find((known) => known === name);
  if (!CLASSES[name] && !cue) throw new Error(`"${name}" is no class or cue`);
  return CLASSES[name] ?? (({ cues }) => cues !== NO_CUES && cues.names.has(cue as CueName));
}

function elementOf(source: string): Element {
  const [, prefix, names, suffix] = /^([@=!#]?)(.*?)((?<=[^|@=!])[?*])?$/.exec(source) as string[];
  const tests = names ? names.split('|').map(testOf) : [() => true];
  const test = tests.reduce((one, other) => (token, at, tokens) => one(token, at, tokens) || other(token, at, tokens));
  return { prefix, suffix, test };
}

function passes({ test }: Element, tokens: Tokens, at: number): unknown {
  return test(tokens.at(at), at, tokens);
}

/** The test of the element next to the quantity, if that must be there. Most patterns fail it. */
function firstTestOf([element]: readonly Element[]): TokenTest | undefined {
  return element && element.suffix === undefined && element.prefix !== '!' ? element.test : undefined;
}

export class TokenPattern {
  private readonly anchor: TokenTest | undefined;
  private readonly left: TokenTest | undefined;
  private readonly right: TokenTest | undefined;
  /** Each side's elements, from the quantity outwards. */
  private readonly before: Element[];
  private readonly after: Element[];

  constructor(source: string) {
    const elements = source.split(' ').map(elementOf);
    const anchor = elements.findIndex(({ prefix }) => prefix === '#');
    this.anchor = source.split(' ')[anchor] === '#' ? undefined : elements[anchor].test;
    this.before = elements.slice(0, anchor).reverse();
    this.after = elements.slice(anchor + 1);
    this.left = firstTestOf(this.before);
    this.right = firstTestOf(this.after);
  }

  match(tokens: Tokens, at: number): Match | undefined {
    const { anchor, left, right } = this;
    if (left && !left(tokens.at(at - 1), at - 1, tokens)) return undefined;
    if (right && !right(tokens.at(at + 1), at + 1, tokens)) return undefined;
    if (anchor && !anchor(tokens.at(at), at, tokens)) return undefined;
    const match: Match = { first: at, end: at + 1, cue: -1, gap: undefined };
    return this.walk(tokens, 1, 0, at + 1, match) && this.walk(tokens, -1, 0, at - 1, match) ? match : undefined;
  }

  /** Matches one side from its element `index` on, going by `step` from the token `at`. */
  private walk(tokens: Tokens, step: number, index: number, at: number, match: Match): boolean {
    const element = (step < 0 ? this.before : this.after)[index];
    if (!element) return true;
    const { prefix, suffix } = element;
    if (prefix === '!') return !passes(element, tokens, at) && this.walk(tokens, step, index + 1, at, match);
    if (suffix === '*') return this.skip(tokens, step, index, at, match);
    if (!passes(element, tokens, at) || !this.walk(tokens, step, index + 1, at + step, match)) {
      return suffix === '?' && this.walk(tokens, step, index + 1, at, match);
    }
    if (prefix === '@') match.cue = at;
    if (prefix !== '=' && step < 0) match.first = Math.min(match.first, at);
    if (prefix !== '=' && step > 0) match.end = Math.max(match.end, at + 1);
    return true;
  }

  private skip(tokens: Tokens, step: number, index: number, from: number, match: Match): boolean {
    const element = (step < 0 ? this.before : this.after)[index];
    for (let at = from; Math.abs(at - from) <= LONGEST_GAP; at += step) {
      if (this.walk(tokens, step, index + 1, at, match)) {
        if (step < 0 && at < from) match.gap = { first: at + 1, end: from + 1 };
        return true;
      }
      if (!passes(element, tokens, at)) break;
    }
    return false;
  }
}
