// Chunks: the stretches of a clause that may say when, or to what, a requirement applies. Each governs it or does not.

import { isConnective, type Part } from '../parts.js';
import type { CueName } from '../words/cues.js';
import type { Tokens } from '../words/tokens.js';
import type { Range } from '../words/wording.js';
import { isName } from './names.js';
import type { Chunk, Site } from './sites.js';

const LONGEST_CHUNK = 60;
const MOST_SITES = 4;

export function isConditional({ kind, conditions }: Chunk): boolean {
  return kind === 'condition' || conditions.length > 0;
}

function isExcepting(tokens: Tokens, { first, end }: Range): boolean {
  return tokens.is(first, 'except') || tokens.is(first + 1, 'except') || tokens.is(end - 1, 'except');
}

/** 符合下列规定 and 按下列原则 only point to a list. */
function isPointer(tokens: Tokens, { first, end }: Range): boolean {
  const isLast = (cue: CueName): boolean => tokens.rules.cues.ends(tokens.textAt(end - 1), cue);
  const pointer = tokens.findFrom(first, Math.min(first + 3, end), (_, at) => tokens.is(at, 'pointer'));
  return pointer >= 0 && (isLast('demand') || isLast('oneOf') || isLast('means'));
}

/** Whether a new chunk starts at a token. */
function isCut(tokens: Tokens, part: Part, at: number): boolean {
  const { text, endsWord } = tokens.at(at - 1);
  if (!endsWord || tokens.textAt(at) === '的') return false;
  // Neither 中、低坝 nor the 疏浚与吹填工程 of a lead-in comes apart.
  if (
    tokens.is(at, 'list') &&
    (tokens.is(at - 1, 'localiser') ? tokens.textAt(at) === '、' : tokens.textAt(part.end) === ':')
  )
    return false;
  // The 下 of 下支臂 closes no phrase.
  const isAfterPlace = tokens.is(at - 1, 'localiser') && at - 1 > part.first;
  const isAfterPhrase = text === '的' || text === ')' || isAfterPlace || tokens.is(at - 1, 'when');
  // A property may be shared where the words on either side of it are not.
  const isBesideProperty =
    (isName(tokens, at) || (tokens.at(at).kind === 'grade' && tokens.isProperty(at - 1))) &&
    isName(tokens, at - 1) &&
    (tokens.isProperty(at - 1) ||
      tokens.isProperty(tokens.wordAround(at).end - 1) ||
      tokens.rules.cues.ends(tokens.textAt(at), 'side'));
  const opensPhrase = tokens.is(at, 'preposition') && tokens.textAt(at) !== '和';
  return (
    (isAfterPhrase && !tokens.is(at, 'localiser')) ||
    opensPhrase ||
    isBesideProperty ||
    tokens.textAt(at) === '(' ||
    tokens.is(at, 'and') ||
    tokens.is(at, 'but')
  );
}

/** Where the words of the part's next requirement start: at the last link before it, or else straight away. */
function turnAfter(tokens: Tokens, { end }: Site, later: readonly Site[]): number {
  const next = later.find(({ role }) => role === 'requirement');
  if (!next) return -1;
  return Math.max(
    tokens.findBefore(next.first, end, (_, at) => tokens.is(at, 'list') || isConnective(tokens, at)),
    end,
  );
}

/** Where a part starts after the number of its clause or item: 4.1.2, 3 or a). */
function startOf(tokens: Tokens, { first }: Part, sites: readonly Site[]): number {
  const { kind, text, quantity } = tokens.at(first);
  if (!/^[:;。]?$/.test(tokens.textAt(first - 1)) || sites[0]?.first === first) return first;
  if (tokens.textAt(first + 1) === ')' && text.length <= 2) return first + 2;
  const isNumber =
    kind === 'reference'
      ? /^\d/.test(text)
      : quantity?.unit === '' && tokens.plain.isSpacedAt(tokens.at(first + 1).start);
  return isNumber ? first + 1 : first;
}

function cutPart(
  tokens: Tokens,
  part: Part,
  sites: readonly Site[],
  edges: ReadonlySet<number>,
  chunks: Chunk[],
): void {
  let kind: Chunk['kind'] = 'subject';
  let first = startOf(tokens, part, sites);
  let conditions: Site[] = [];
  const close = (end: number, next: number): void => {
    const says =
      conditions.length > 0 ||
      tokens.findFrom(
        first,
        end,
        ({ kind }, at) =>
          isName(tokens, at) ||
          tokens.is(at, 'each') ||
          tokens.is(at, 'spanning') ||
          tokens.is(at, 'otherwise') ||
          kind === 'grade' ||
          kind === 'number',
      ) >= 0;
    if (says && !(conditions.length === 0 && isPointer(tokens, { first, end })))
      chunks.push({ first, end, kind, part, conditions });
    [first, conditions] = [next, []];
  };
  let [index, turn] = [0, -1];
  for (let at = first; at < part.end; at++) {
    const site = sites[index]?.first <= at ? sites[index++] : undefined;
    if (at === turn) {
      close(at, at);
      kind = 'subject';
    }
    if (site?.role === 'requirement') {
      close(at, at + 1);
      // A bound may have words of its own inside it: 至少应在每层设2个.
      kind = 'predicate';
      close(site.leader ? first : site.at, Math.max(site.end, at + 1));
      kind = 'tail';
      turn = turnAfter(tokens, site, sites.slice(index, index + MOST_SITES));
    } else if (site?.role === 'condition') conditions.push(site);
    else if (!site && tokens.words[at].meaning.strength && tokens.words[at].kind !== 'comparator') {
      close(at, at + 1);
      kind = 'predicate';
    } else if (at > first && (isCut(tokens, part, at) || edges.has(at) || at - first >= LONGEST_CHUNK)) close(at, at);
    if (site) at = Math.max(at, site.end - 1);
  }
  close(part.end, part.end);
}

/** Where a condition starts after its subject: at 在 in 水泵在空载条件下. */
function situationIn(tokens: Tokens, { first, end }: Range): number {
  const opener = tokens.findFrom(first, end, (_, at) => !isName(tokens, at));
  return tokens.textAt(opener) === '在' && tokens.is(end - 1, 'localiser') ? opener : first;
}

/** The chunks in order, once the sites have their roles and objects. */
export function chunksOf(tokens: Tokens, sites: readonly Site[]): Chunk[] {
  const chunks: Chunk[] = [];
  // The next requirement may keep what stands before an object's name, or the name too, and drop the rest.
  const edges = new Set(
    sites
      .flatMap(({ object }) => (object ? [object.first, object.end] : []))
      .filter((at) => (isName(tokens, at - 1) || tokens.at(at - 1).kind === 'grade') && isName(tokens, at)),
  );
  let index = 0;
  for (const part of tokens.parts) {
    const own: Site[] = [];
    while (sites[index]?.part === part) own.push(sites[index++]);
    if (startOf(tokens, part, own) >= part.end) continue;
    if (part.isCondition && !own.some(({ role }) => role === 'requirement')) {
      const kind = isExcepting(tokens, part) ? 'exception' : 'condition';
      const start = startOf(tokens, part, own);
      const first =
        own.length === 0 && kind === 'condition' ? situationIn(tokens, { first: start, end: part.end }) : start;
      if (first > start) chunks.push({ first: start, end: first, kind: 'subject', part, conditions: [] });
      chunks.push({
        first,
        end: part.end,
        kind,
        part,
        conditions: own.filter(({ role }) => role === 'condition'),
      });
    } else cutPart(tokens, part, own, edges, chunks);
  }
  return chunks;
}
