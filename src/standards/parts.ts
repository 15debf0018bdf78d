// A clause's parts: the stretches between commas and stops, each a condition or not.
import { isNoun, setOf, type Word, wordAt } from './word.js';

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

/** No reader looks further than this from a word, which keeps time linear. */
export const REACH = 30;

const STOPS = setOf('。 ; ! ?');
const PAUSES = setOf(', ， :');
export const CONNECTIVES = setOf('且 并 并且 而 而且 但 但是 或 或者 同时 以及');
export const IF_WORDS = setOf('当 若 如 如果 一旦 除非 假如 倘若');
const SCOPE_WORDS = setOf('对于 对 凡 除 除了');
const ENDS_CONDITION = /^(?:时|的|者|除外)$|(?:情况|条件|工况|状态|前提)下$/;

/** The part's first word, after any conjunction. */
export function openerOf(words: readonly Word[], { first }: Part): string {
  return wordAt(words, CONNECTIVES.has(words[first].text) ? first + 1 : first).text;
}

function isConditionAlone(words: readonly Word[], part: Part, next: Part | undefined): boolean {
  const last = words[part.end - 1].text;
  if (last === '时') return true;
  const opener = openerOf(words, part);
  // 如必须拆模，应… and 不能满足要求的，应… are conditions in spite of their modals.
  if (part.modal >= 0)
    return (
      next?.sentence === part.sentence &&
      next.modal >= 0 &&
      (last === '的' ||
        (IF_WORDS.has(opener) && words[part.modal].kind !== 'comparator' && !/^[应宜]/.test(words[part.modal].text)))
    );
  const ending = last === '下' ? wordAt(words, part.end - 2).text + last : last;
  return IF_WORDS.has(opener) || SCOPE_WORDS.has(opener) || ENDS_CONDITION.test(ending);
}

/** In 当A，B，且C时 the middle parts are conditions too. */
function spreadConditions(words: readonly Word[], parts: Part[]): void {
  let opened = -1;
  for (const [index, part] of parts.entries()) {
    const before = parts[index - 1];
    if (before?.sentence !== part.sentence) opened = -1;
    const isJoined = CONNECTIVES.has(words[part.first].text) && !IF_WORDS.has(openerOf(words, part));
    if (isJoined && part.modal < 0 && opened >= 0) part.isCondition = true;
    if (words[part.end - 1].text === '时') {
      if (opened < 0 && isJoined && before?.sentence === part.sentence && before.modal < 0) opened = index - 1;
      for (let i = opened; i >= 0 && i < index; i++) parts[i].isCondition = true;
      opened = -1;
    } else if (part.modal >= 0) opened = -1;
    else if (opened < 0 && IF_WORDS.has(openerOf(words, part))) opened = index;
  }
}

/** Whether a requirement's comparator still waits for its value. */
function isOpenComparison(words: readonly Word[]): boolean {
  return (
    words.some(({ meaning }) => meaning.strength) &&
    words.findLast(({ kind }) => kind === 'comparator' || kind === 'number')?.kind === 'comparator'
  );
}

export function partsOf(words: readonly Word[]): Part[] {
  const parts: Part[] = [];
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
    if (kind === 'punctuation') {
      if (text === '(' || text === '[') bracket = i;
      else if (text === ')' || text === ']') bracket = -REACH;
      else if (STOPS.has(text)) {
        close(i, i + 1);
        sentence++;
        bracket = -REACH;
      } else if (PAUSES.has(text) && i - bracket >= REACH) close(i, i + 1);
    } else if (text === '时' && i - bracket >= REACH && wordAt(words, i + 1).text !== '的') {
      const start = Math.max(first, i - REACH);
      const before = words.slice(start, i);
      // 应大于加载时频率的2倍 has no condition.
      if (isNoun(wordAt(words, i + 1)) && isOpenComparison(before)) continue;
      // In 应在…时停止 the condition starts at 在.
      const opener = before.findLastIndex((word) => word.text === '在' || word.text === '当');
      const isLate =
        opener > 0 &&
        !IF_WORDS.has(before[0].text) &&
        (!CONNECTIVES.has(before[0].text) || before.slice(0, opener).some(({ meaning }) => meaning.strength)) &&
        !CONNECTIVES.has(before[opener - 1].text);
      if (isLate) close(start + opener, start + opener);
      close(i + 1, i + 1);
    }
  }
  close(words.length, words.length);
  for (const part of parts) part.isCondition = isConditionAlone(words, part, parts[part.index + 1]);
  spreadConditions(words, parts);
  return parts;
}
