// Lists whose items are not plain requirements: the cases in which a rule applies, and alternative ways to meet it.
import type { Part } from '../parts.js';
import type { CueName, Cues } from '../words/cues.js';
import { builtInRules } from '../words/rules.js';
import type { Tokens } from '../words/tokens.js';
import { choiceAfter, type Extreme } from './extremes.js';

export interface List {
  /** The part that points to the list: 符合下列条件之一时. */
  pointer: Part;
  /** The lead-in's parts run from this index up to `firstItem`. */
  firstPart: number;
  firstItem: number;
  /** Whether the items say when the lead-in applies. */
  isCases: boolean;
  /** Whether one item is enough. */
  isChoice: boolean;
  /** Which of the items' values is taken: 取下列两者中的较大值. */
  extreme?: Extreme;
}

export interface Item {
  list: List;
  /** From 1. */
  number: number;
}

/** How many characters may stand between a pointer and the noun that says what its list holds. */
const NOUN_REACH = 4;

/** The text on either side of the word that points to a list. */
function aroundPointer(text: string, cues: Cues): { before: string; after: string } | undefined {
  const word = cues.lastIn(text, 'pointer');
  if (!word) return undefined;
  const at = text.lastIndexOf(word);
  const [before, after] = [text.slice(0, at), text.slice(at + word.length)];
  // 以下 after a value or a level is a bound or a place.
  const isLevel = /[\dA-Za-z%]$/.test(before) || cues.ends(before, 'levelEnd');
  const isBound = cues.of(word).names.has('suffixes') && (isLevel || after.startsWith('的'));
  return isBound ? undefined : { before, after };
}

/** Whether a token points to a list, even from inside a compound such as 下述值. */
export function isPointing(tokens: Tokens, at: number): boolean {
  return tokens.rules.cues.of(tokens.textAt(at)).names.has('pointer');
}

export function pointsToList(text: string, { cues } = builtInRules()): boolean {
  return aroundPointer(text, cues) !== undefined;
}

/** Whether a text says outright that one item of its list is enough. */
export function offersChoice(text: string, rules = builtInRules()): boolean {
  const last = text.split(/[,，]/).findLast((part) => pointsToList(part, rules)) ?? '';
  return rules.cues.lastIn(aroundPointer(last, rules.cues)?.after ?? '', 'oneOf') !== undefined;
}

/** What a part says of the list that it points to, if it points to one. */
function readPointer(tokens: Tokens, part: Part): Pick<List, 'isCases' | 'isChoice' | 'extreme'> | undefined {
  const { cues } = tokens.rules;
  const around = aroundPointer(tokens.textOf(part), cues);
  if (!around) return undefined;
  const { before, after } = around;
  const isChosen = cues.ends(before, 'taking') || /[于过]$/.test(before);
  const extreme = isChosen && choiceAfter(tokens, part.first, part.end)?.extreme;
  if (extreme) return { isCases: false, isChoice: false, extreme };
  const holds = (cue: CueName): boolean =>
    cues.wordsOf(cue).some((word) => after.slice(0, NOUN_REACH + word.length).includes(word));
  const isDemanded = part.modal >= 0 && tokens.at(part.modal).start < tokens.at(part.first).start + before.length;
  const isOneOf = cues.lastIn(after, 'oneOf') !== undefined;
  // 下列建筑应…, where the rule may come after a comma.
  const rule = tokens.findFrom(part.first, Infinity, ({ text, meaning }) => meaning.strength || /^[:。]$/.test(text));
  const isSubject = tokens.at(rule).meaning.strength && (part.modal >= 0 || !cues.ends(before, 'following'));
  const selects = cues.ends(before, 'applying') || (!isDemanded && Boolean(part.isCondition || isOneOf || isSubject));
  const isCases = selects && !holds('means');
  return { isCases, isChoice: isOneOf || (isCases && !holds('demand')) };
}

/** For each part, the item that it is in, if its list is one of cases, alternatives or values. A full stop ends a list. */
export function itemsOf(tokens: Tokens): (Item | undefined)[] {
  let item: Item | undefined;
  let pending: Omit<List, 'firstPart' | 'firstItem'> | undefined;
  let firstPart = 0;
  if (!tokens.plain.text.includes(':')) return [];
  return tokens.parts.map((part) => {
    const own = item;
    const reading = readPointer(tokens, part);
    // In 下列建筑，应按以下方法计算 the last pointer is the list's.
    if (reading) pending = { pointer: part, ...reading };
    const mark = tokens.textAt(part.end);
    if (mark === '。') item = undefined;
    else if (mark === ';' && item) item = { ...item, number: item.number + 1 };
    else if (mark === ':' && pending) {
      const list = { ...pending, firstPart, firstItem: part.index + 1 };
      item = list.isCases || list.isChoice || list.extreme ? { list, number: 1 } : undefined;
    }
    if (mark === '。' || mark === ':') {
      pending = undefined;
      firstPart = part.index + 1;
    }
    return own;
  });
}
