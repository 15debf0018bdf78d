// A clause's parts: the stretches between commas and stops, each a condition or not.
import { isNoun, NO_CUES, setOf } from './words/word.js';
import { REACH, type Wording } from './words/wording.js';

/** `first`, `end` and `modal` count words. */
export interface Part {
  index: number;
  first: number;
  /** Its closing punctuation, if it has any, is here. */
  end: number;
  /** Counts the semicolons and full stops before it. */
  sentence: number;
  /** Its first word with a strength, or -1. */
  modal: number;
  isCondition: boolean;
}

const STOPS = setOf('。 ; ! ?');
const PAUSES = setOf(', ， :');
const CHOICES = ['larger', 'smaller', 'stricter'] as const;

export function isConnective(clause: Wording, index: number): boolean {
  if (clause.at(index).cues === NO_CUES) return false;
  return (
    clause.is(index, 'and') || clause.is(index, 'or') || clause.is(index, 'but') || clause.textAt(index) === '以及'
  );
}

/** The part's first word, after any conjunction. */
export function openerOf(clause: Wording, { first }: Part): number {
  return isConnective(clause, first) ? first + 1 : first;
}

/** …的, …者, …除外 and …情况下. 取较大者 is a choice. */
function endsAsCondition(clause: Wording, last: number): boolean {
  const text = clause.textAt(last);
  if (text === '者') return !CHOICES.some((cue) => clause.rules.cues.ends(clause.textAt(last - 1) + text, cue));
  const ending = text === '下' ? clause.textAt(last - 1) : text.endsWith('下') && text.slice(0, -1);
  return ending ? clause.rules.cues.ends(ending, 'situation') : text === '的' || clause.is(last, 'except');
}

function isConditionAlone(clause: Wording, part: Part, next: Part | undefined): boolean {
  const last = part.end - 1;
  if (clause.is(last, 'when')) return true;
  const opener = openerOf(clause, part);
  const isIf = clause.is(opener, 'if');
  if (part.modal < 0)
    return isIf || clause.is(opener, 'scope') || clause.is(opener, 'except') || endsAsCondition(clause, last);
  // 如必须拆模，应… and 不能满足要求的，应… are conditions in spite of their modals.
  const { kind, text } = clause.at(part.modal);
  const isSupposed = clause.textAt(last) === '的' || (isIf && kind !== 'comparator' && !/^[应宜]/.test(text));
  return isSupposed && next?.sentence === part.sentence && next.modal >= 0;
}

/** In 当A，B，且C时 the middle parts are conditions too. */
function spreadConditions(clause: Wording, parts: Part[]): void {
  let opened = -1;
  for (const [index, part] of parts.entries()) {
    const before = parts[index - 1];
    if (before?.sentence !== part.sentence) opened = -1;
    const isIf = clause.is(openerOf(clause, part), 'if');
    const isJoined = !isIf && isConnective(clause, part.first);
    if (isJoined && part.modal < 0 && opened >= 0) part.isCondition = true;
    if (clause.is(part.end - 1, 'when')) {
      if (opened < 0 && isJoined && before?.sentence === part.sentence && before.modal < 0) opened = index - 1;
      for (let i = opened; i >= 0 && i < index; i++) parts[i].isCondition = true;
      opened = -1;
    } else if (part.modal >= 0) opened = -1;
    else if (opened < 0 && isIf) opened = index;
  }
}

/** Where the condition starts that the 时 at `at` closes, in a part that starts at `first`; or -1 if it closes none. */
function conditionStart(clause: Wording, first: number, at: number): number {
  const next = clause.textAt(at + 1);
  const startsName =
    clause.rules.cues.isListed(clause.textAt(at) + next[0], 'wholeName') && !clause.is(at + 1, 'adjusting');
  if (next === '的' || startsName) return -1;
  const start = Math.max(first, at - REACH);
  const modal = clause.findFrom(start, at, ({ meaning }) => meaning.strength);
  // 应大于加载时频率的2倍 has no condition.
  const bound = clause.at(clause.findBefore(at, start, ({ kind }) => kind === 'comparator' || kind === 'number'));
  if (modal >= 0 && bound.kind === 'comparator' && isNoun(clause.at(at + 1))) return -1;
  // In 应在…时停止 the condition starts at 在.
  const opener = clause.findBefore(at, start + 1, (_, index) => clause.is(index, 'opening'));
  const isOpened = clause.is(start, 'if') || (isConnective(clause, start) && !(modal >= 0 && modal < opener));
  return opener < 0 || isOpened || isConnective(clause, opener - 1) ? first : opener;
}

/** Whether spaces stand for the marks, as in a text layer that has lost them. Letters that are only set wide have more. */
function isPartedBySpaces({ plain }: Wording): boolean {
  const spaces = plain.source.length - plain.text.length;
  return spaces > 0 && 4 * spaces < plain.text.length && !/[,，;。]/.test(plain.text);
}

function followsSpace(clause: Wording, at: number): boolean {
  const [before, word] = [clause.at(at - 1), clause.at(at)];
  const isEnd =
    before.kind === 'unit' ||
    (before.kind === 'number' && /\D$/.test(before.text)) ||
    (before.kind === 'word' && before.text > '\u3000');
  return (
    isEnd &&
    word.kind !== 'number' &&
    word.text > '\u3000' &&
    word.text !== '的' &&
    !clause.is(at, 'suffixes') &&
    clause.plain.isSpacedAt(word.start)
  );
}

export function partsOf(clause: Wording): Part[] {
  const { words } = clause;
  const parts: Part[] = [];
  const isSpaced = isPartedBySpaces(clause);
  let first = 0;
  let sentence = 0;
  let bracket = -REACH;
  const close = (end: number, next: number): void => {
    let modal = first;
    while (modal < end && !words[modal].meaning.strength) modal++;
    if (end > first)
      parts.push({ index: parts.length, first, end, sentence, modal: modal < end ? modal : -1, isCondition: false });
    first = next;
  };
  for (let i = 0; i < words.length; i++) {
    const { text, kind } = words[i];
    if (isSpaced && i > first + 1 && followsSpace(clause, i) && !clause.is(i, 'when')) close(i, i);
    if (kind === 'punctuation') {
      if (text === '(' || text === '[') bracket = i;
      else if (text === ')' || text === ']') bracket = -REACH;
      else if (STOPS.has(text)) {
        close(i, i + 1);
        sentence++;
        bracket = -REACH;
      } else if (PAUSES.has(text) && i - bracket >= REACH) close(i, i + 1);
    } else if (clause.is(i, 'when') && i - bracket >= REACH) {
      const start = conditionStart(clause, first, i);
      if (start < 0) continue;
      close(start, start);
      close(i + 1, i + 1);
    }
  }
  close(words.length, words.length);
  for (const part of parts) part.isCondition = isConditionAlone(clause, part, parts[part.index + 1]);
  spreadConditions(clause, parts);
  return parts;
}
