// Stage 2: dependencies and the class decide which words make one term.
import parseModel from '#models/parse';
import { once } from '../base/once.js';
import { openParser } from '../parse/parser.js';
import type { Clause } from './clause.js';
import type { FoundDefect } from './grammar/defects.js';
import type { Part } from './parts.js';
import { COMPOUND_LENGTH } from './segment/lattice.js';
import { isContent, isNoun, setOf, type Word } from './words/word.js';
import type { Range } from './words/wording.js';

/** Words that make one term. It stands where the last of them does. */
export interface Join {
  words: number[];
  kind: 'term' | 'defect';
}

/** The relations of a noun that owns another. A verb's clause is `acl:relcl`, and an adjective `amod`. */
const OWNING = setOf('det nmod');
const DESCRIBING_TAG = /^[vau]$/;
/** How many words before a 的 the parser reads. The rest of a clause seldom changes its attachment. */
const CONTEXT = 4;
const LONGEST_NAME = 4;

const parser = /* @__PURE__ */ once(() => openParser(parseModel()));

/** The parser knows dictionary words, so it gets a compound's head and a comparator without its negation. */
function parsedForm({ kind, text, start, headStart, end, meaning }: Word): string {
  if (kind === 'comparator') return meaning.normal?.replace('不', '') ?? text;
  return kind === 'space' ? '、' : end - headStart > 1 ? text.slice(headStart - start) : text;
}

function indicesOf({ first, end }: Range): number[] {
  return Array.from({ length: end - first }, (_, i) => first + i);
}

/** A part that states nothing and ends in a defect is that defect's name, as a heading or a list of faults gives it. */
function defectNamedBy(clause: Clause, part: Part): Join[] {
  const { first, end } = part;
  const isName = (at: number): boolean => isContent(clause.at(at)) || clause.is(at, 'degree');
  const isAlone = clause.parts[part.index - 1]?.sentence !== part.sentence && !/^[,，]$/.test(clause.textAt(end));
  if (!isAlone || end - first < 2 || end - first > LONGEST_NAME || !clause.rules.defects.match(clause.textAt(end - 1)))
    return [];
  const words = indicesOf(part);
  return words.every(isName) ? [{ words, kind: 'defect' }] : [];
}

/** A defect's name is one term, verbs and adverbs included, but not a bound that describes it. */
export function defectJoins(clause: Clause, defects: readonly FoundDefect[]): Join[] {
  const isNamePart = ({ kind }: Word): boolean => kind === 'word' || kind === 'term' || kind === 'grade';
  const joins = defects.flatMap((defect): Join[] => {
    const first = Math.max(clause.findBefore(defect.end, defect.first, (word) => !isNamePart(word)) + 1, defect.first);
    const words = indicesOf({ first, end: defect.end }).filter((at) => clause.textAt(at) !== '的');
    return words.some((at) => isContent(clause.at(at))) ? [{ words, kind: 'defect' }] : [];
  });
  return [...joins, ...clause.parts.flatMap((part) => defectNamedBy(clause, part))];
}

function fits(clause: Clause, owner: number, property: number): boolean {
  return clause.isProperty(property) && clause.textAt(owner).length + clause.textAt(property).length <= COMPOUND_LENGTH;
}

/** Where a list of properties ends. */
function listEnd(clause: Clause, first: number): number {
  let end = first + 1;
  while (end - first < 2 * CONTEXT && clause.is(end, 'list') && clause.isProperty(end + 1)) end += 2;
  return end;
}

/** The properties that the word at `owner` owns, by the parse of the phrase that starts at `first`. */
function ownedBy(clause: Clause, first: number, owner: number, note?: (parse: string) => void): number[] {
  const end = listEnd(clause, owner + 2);
  const isThing = (word: Word): boolean =>
    (isNoun(word) && word.tag !== 'v') || clause.rules.cues.ends(word.text, 'thing');
  const isPlain = (word: Word): boolean =>
    isContent(word) ? isThing(word) : word.cues.names.has('if') || (word.tag !== 'p' && word.tag !== 'v');
  // 规定的限值 and 足够的强度 have no owner.
  if (DESCRIBING_TAG.test(clause.at(owner).tag) && !isThing(clause.at(owner))) return [];
  // A phrase without a verb or a preposition can be read in only one way.
  if (end === owner + 3 && isThing(clause.at(owner)) && clause.words.slice(first, owner).every(isPlain))
    return [owner + 2];
  const forms = clause.words.slice(first, end).map(parsedForm);
  const sentence = parser().parse(forms);
  note?.(sentence.map(({ relation, head }, i) => `${forms[i]}/${relation}/${head}`).join(' '));
  const headOf = (at: number): number => first + sentence[at - first].head - 1;
  const relationOf = (at: number): string | undefined => sentence[at - first]?.relation;
  if (headOf(owner) <= owner || !OWNING.has(relationOf(owner) ?? '')) return [];
  const owned = [owner + 2];
  for (let at = owner + 4; relationOf(at) === 'conj' && headOf(at) === owner + 2 && fits(clause, owner, at); at += 2)
    owned.push(at);
  return owned;
}

/** 玻璃的厚度 is 玻璃厚度, and 玻璃的长度和宽度 two such terms, but 安装的偏差 and 伸入支座的长度 stay apart. */
export function ownerJoins(clause: Clause, note?: (parse: string) => void): Join[] {
  const joins: Join[] = [];
  for (const part of clause.parts) {
    for (let owner = part.first; owner + 2 < part.end; owner++) {
      if (clause.textAt(owner + 1) !== '的' || !isContent(clause.at(owner)) || !fits(clause, owner, owner + 2))
        continue;
      // What follows a comparator is its object, so the parser need not weigh 超过玻璃 as a clause.
      const floor = Math.max(part.first, owner - CONTEXT);
      const first = Math.max(floor, clause.findBefore(owner, floor, ({ kind }) => kind === 'comparator') + 1);
      // In 外墙与道路的间距 the distance is neither's alone.
      const link = clause.findBefore(owner, first, (word) => !isContent(word) || word.text.startsWith('距'));
      if (clause.is(link, 'spanning')) continue;
      for (const property of ownedBy(clause, first, owner, note))
        joins.push({ words: [owner, property], kind: 'term' });
    }
  }
  return joins;
}
