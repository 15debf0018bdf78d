// What the wording alone says about whether a chunk governs a requirement. These chunks lie after the last requirement;
// inherit.ts deals with those before it.
import type { Tokens } from '../words/tokens.js';
import { overlaps, type Range } from '../words/wording.js';
import { isConditional } from './chunks.js';
import { isName } from './names.js';
import type { Scene } from './scene.js';
import type { Chunk, Site } from './sites.js';
import { Sort } from './sorts.js';
import { isCountedBeside } from './things.js';

/** A requirement among the others. */
export interface Setting {
  site: Site;
  last?: Site;
  next?: Site;
}

/**
 *     needed     it governs
 *     rival      it does not: it is the case of a parallel requirement
 *     harmless   a subject that no other requirement has had, and that lists nothing
 *     likely     a condition that nothing has replaced
 *     telling    a condition on which the meaning hangs
 *     slight     anything else
 */
export type Weight = 'needed' | 'rival' | 'harmless' | 'likely' | 'telling' | 'slight';

/** How many parts before a requirement a condition surely reaches. */
const CONDITION_REACH = 2;

/** The colons and stops between two tokens. */
export function marksBetween(tokens: Tokens, first: number, end: number): string {
  let marks = '';
  for (let index = tokens.partAt(first).index; tokens.parts[index]?.end < end; index++) {
    const mark = tokens.textAt(tokens.parts[index].end);
    if (':;。'.includes(mark)) marks += mark;
  }
  return marks;
}

/** Whether two chunks name one thing in another grade or direction: Ⅰ级供应站 and Ⅱ级供应站, or 纵向排水带 and 横向排水带. */
function isContrasted(tokens: Tokens, chunk: Chunk, later: Chunk): boolean {
  const markIn = ({ first, end }: Chunk): number =>
    tokens.findFrom(first, end, ({ kind, text }) => kind === 'grade' || tokens.rules.cues.ends(text, 'opposed'));
  const [one, other] = [markIn(chunk), markIn(later)];
  if (one < 0 || other < 0 || tokens.textAt(one) === tokens.textAt(other)) return false;
  const isAlone = chunk.end - chunk.first === 1 && later.end - later.first === 1;
  if (isAlone) return tokens.textAt(one).at(-1) === tokens.textAt(other).at(-1);
  return isName(tokens, one + 1) && tokens.textAt(one + 1) === tokens.textAt(other + 1);
}

/** Whether a later case takes a condition's place: it is all other cases, bounds the same property, or opens alike. */
export function isReplaced(tokens: Tokens, chunk: Chunk, later: readonly Chunk[]): boolean {
  const namesOf = ({ conditions }: Chunk): string[] =>
    conditions.flatMap(({ property, bound }) =>
      property ? tokens.textAt(property.end - 1) : bound?.quantity.normalUnit || [],
    );
  const names = namesOf(chunk);
  // 其他情况, or 在此范围之外.
  const isOtherwise = ({ first, end }: Chunk): boolean =>
    isConditional(chunk) &&
    (tokens.is(first, 'otherwise') || (tokens.is(first + 1, 'pronoun') && tokens.textAt(end - 1).endsWith('外')));
  // 载物用的 with no noun after it stands where 载人用的 did.
  const endsAlike = ({ first, end }: Chunk): boolean =>
    tokens.textAt(end - 1) === '的' &&
    tokens.textAt(chunk.end - 1) === '的' &&
    !isName(tokens, end) &&
    (tokens.textAt(first) === tokens.textAt(chunk.first) || tokens.textAt(end - 2) === tokens.textAt(chunk.end - 2));
  // 对甲… and 对乙…, or 在甲状态下 and 在乙状态下.
  const opensAlike = ({ kind, first, end }: Chunk): boolean =>
    tokens.textAt(first) === tokens.textAt(chunk.first) &&
    !tokens.is(first, 'if') &&
    ((kind === 'condition' && chunk.kind === kind) ||
      (tokens.is(first, 'scope') && chunk.first === chunk.part.first) ||
      (tokens.is(first, 'preposition') &&
        tokens.is(end - 1, 'localiser') &&
        tokens.textAt(end - 1) === tokens.textAt(chunk.end - 1)));
  return later.some(
    (other) =>
      isOtherwise(other) ||
      opensAlike(other) ||
      endsAlike(other) ||
      isContrasted(tokens, chunk, other) ||
      namesOf(other).some((name) => names.includes(name)),
  );
}

/** Whether a requirement cannot be understood alone: its part opens with a pronoun, or names no thing but those of `before`. */
function leansOn(scene: Scene, { part, first }: Site, before: Range): boolean {
  const { tokens } = scene;
  const isNew = ({ text }: { text: string }, at: number): boolean =>
    scene.sort(at) === Sort.Thing && !tokens.textOf(before).includes(text);
  return tokens.is(part.first, 'pronoun') || tokens.findFrom(part.first, first, isNew) < 0;
}

/** Whether an item takes up one member of a list in its lead-in, and so is not about the others. */
function picksMember(tokens: Tokens, { part, first }: Site, chunk: Chunk): boolean {
  if (tokens.findFrom(chunk.first, chunk.end, (_, at) => tokens.is(at, 'list')) < 0) return false;
  const item = tokens.textOf({ first: Math.max(chunk.part.end, tokens.parts[part.index - 1].first), end: first });
  const isTakenUp = ({ text }: { text: string }, at: number): boolean =>
    (tokens.is(at - 1, 'list') || tokens.is(at + 1, 'list')) && isName(tokens, at) && item.includes(text);
  return tokens.findFrom(chunk.first, chunk.end, isTakenUp) >= 0;
}

function weightAfter({ tokens }: Scene, { site, next }: Setting, chunk: Chunk): Weight {
  const isOwn = chunk.part === site.part && !(next && next.at < chunk.first);
  // A bracket straight after a value is that value's: ≤500N(客车)或≤700N(货车).
  if (chunk.first === site.end && tokens.textAt(chunk.first) === '(') return 'needed';
  if (isOwn && site.kind === 'bound' && (chunk.kind === 'tail' || next?.part !== site.part)) return 'needed';
  if (
    chunk.part.index === site.part.index + 1 &&
    next?.part !== site.part &&
    chunk.kind === 'exception' &&
    tokens.is(chunk.end - 1, 'except')
  )
    return 'needed';
  const isNextOnes = chunk.kind === 'subject' ? next?.part === chunk.part : next?.part.index === chunk.part.index + 1;
  if (isNextOnes && chunk.part !== site.part && next?.part.sentence === site.part.sentence) return 'rival';
  return isConditional(chunk) || chunk.kind === 'exception' ? 'telling' : 'slight';
}

/** `nearer` are the chunks between this one and the site. */
export function weightOf(scene: Scene, setting: Setting, chunk: Chunk, nearer: readonly Chunk[]): Weight {
  const { tokens } = scene;
  const { site, last } = setting;
  const { first, part, kind } = chunk;
  if (isCountedBeside(tokens, site, first)) return 'rival';
  if (first > site.at) return weightAfter(scene, setting, chunk);
  const isLastOnes =
    last?.governing.includes(chunk) && !overlaps(chunk, site.property) && !overlaps(chunk, site.object);
  if (isLastOnes && part !== site.part) return 'rival';
  if (last?.end === first && tokens.textAt(first) === '(') return 'rival';
  if (part === site.part) return kind === 'tail' ? 'slight' : 'needed';
  const marks = marksBetween(tokens, first, site.first);
  // A lead-in holds for all of its list.
  if (/^:+;*$/.test(marks) && kind !== 'tail') return picksMember(tokens, site, chunk) ? 'slight' : 'needed';
  if (isConditional(chunk) || kind === 'exception') {
    if (marks === '' && kind === 'condition' && site.part.index - part.index <= CONDITION_REACH) return 'needed';
    if (marks !== '' && isReplaced(tokens, chunk, nearer)) return 'rival';
    // A condition that opens a clause reaches past a semicolon, as long as no other rule or case has come since.
    if (marks === ';' && part.index === 0 && kind === 'condition' && !last && !nearer.some(isConditional))
      return 'needed';
    return marks === '' && kind !== 'tail' ? 'likely' : 'telling';
  }
  if (kind === 'tail') return 'slight';
  if (marks !== '' && nearer.some((other) => isContrasted(tokens, chunk, other))) return 'rival';
  const opensSentence = tokens.parts[part.index - 1]?.sentence !== part.sentence;
  if (marks === '' && kind === 'subject' && (opensSentence || part.modal < 0)) return 'needed';
  const isNear = marks === '' || (marks.length === 1 && (part.index === site.part.index - 1 || kind === 'subject'));
  if (isNear && leansOn(scene, site, part) && (marks === '' || !nearer.some(isConditional))) return 'needed';
  return kind === 'subject' ? 'harmless' : 'slight';
}
