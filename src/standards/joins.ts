// Stage 2: dependencies and the class decide which words make one term.
import parseModel from '#models/parse';
import { openParser, type ParsedSentence, parseCutWords } from '../parse/parser.js';
import type { WordParser } from '../parse/word-parser.js';
import { type Clause, LIST_WORDS, type Range } from './clause.js';
import { COMPOUND_LENGTH } from './segment/lattice.js';
import type { FoundDefect } from './statements/defects.js';
import { isContent, setOf, type Word } from './word.js';

let parser: WordParser | undefined;

/** Words that make one term. It stands where the last of them does. */
export interface Join {
  words: number[];
  kind: 'term' | 'defect';
}

const DEGREES = setOf('明显 严重 轻微 显著');
/** The relations of a noun that owns another. A verb's clause is `acl:relcl`, and an adjective `amod`. */
const OWNING = setOf('det nmod');
/** How many words before a 的 the parser reads. The rest of a clause seldom changes its attachment. */
const CONTEXT = 4;

function indicesOf({ first, end }: Range): number[] {
  return Array.from({ length: end - first }, (_, i) => first + i);
}

/** A defect's name is one term, verbs and adverbs included, but not a bound that describes it. */
export function defectJoins(clause: Clause, defects: readonly FoundDefect[]): Join[] {
  const isNamePart = ({ kind }: Word): boolean => kind === 'word' || kind === 'term' || kind === 'grade';
  const joins = defects.flatMap((defect): Join[] => {
    const first = Math.max(clause.findBefore(defect.end, defect.first, (word) => !isNamePart(word)) + 1, defect.first);
    const words = indicesOf({ first, end: defect.end }).filter((at) => clause.textAt(at) !== '的');
    return words.some((at) => isContent(clause.at(at))) ? [{ words, kind: 'defect' }] : [];
  });
  // A part that is nothing but a thing, a degree and a fault names a defect in a clause of any class.
  for (const { first, end } of clause.parts) {
    const isName = end - first === 3 && isContent(clause.at(first)) && DEGREES.has(clause.textAt(first + 1));
    if (isName && clause.rules.defects.match(clause.textAt(end - 1)))
      joins.push({ words: indicesOf({ first, end }), kind: 'defect' });
  }
  return joins;
}

/** The parser knows dictionary words, so it gets a compound's head and a comparator without its negation. */
function parsedForm({ plain }: Clause, { kind, text, headStart, end, meaning }: Word): string {
  if (kind === 'comparator') return meaning.normal?.replace('不', '') ?? text;
  return kind === 'space' ? '、' : end - headStart > 1 ? plain.text.slice(headStart, end) : text;
}

function fits(clause: Clause, owner: number, property: number): boolean {
  return clause.isProperty(property) && clause.textAt(owner).length + clause.textAt(property).length <= COMPOUND_LENGTH;
}

/** Where a list of properties ends. */
function listEnd(clause: Clause, first: number): number {
  let end = first + 1;
  while (end - first < 2 * CONTEXT && LIST_WORDS.has(clause.textAt(end)) && clause.isProperty(end + 1)) end += 2;
  return end;
}

/** 玻璃的厚度 is 玻璃厚度, and 玻璃的长度和宽度 two such terms, but 安装的偏差 and 伸入支座的长度 stay apart. */
export function ownerJoins(clause: Clause, onParse: (sentence: ParsedSentence) => void): Join[] {
  const joins: Join[] = [];
  for (const part of clause.parts) {
    for (let owner = part.first; owner + 2 < part.end; owner++) {
      if (clause.textAt(owner + 1) !== '的' || !isContent(clause.at(owner)) || !fits(clause, owner, owner + 2))
        continue;
      // What follows a comparator is its object, so the parser need not weigh 超过玻璃 as a clause.
      const floor = Math.max(part.first, owner - CONTEXT);
      const first = Math.max(floor, clause.findBefore(owner, floor, ({ kind }) => kind === 'comparator') + 1);
      const words = clause.words.slice(first, listEnd(clause, owner + 2));
      parser ??= openParser(parseModel());
      const sentence = parseCutWords(
        parser,
        words.map((word) => parsedForm(clause, word)),
      );
      onParse(sentence);
      const headOf = (at: number): number => first + sentence[at - first].head - 1;
      const relationOf = (at: number): string | undefined => sentence[at - first]?.relation;
      // In 外墙与道路的间距 the distance is neither's alone.
      const isShared = /^(?:与|距|距离|至|到|离)$/.test(
        clause.textAt(clause.findBefore(owner, first, (word) => !isContent(word) || word.text.startsWith('距'))),
      );
      if (isShared || headOf(owner) <= owner || !OWNING.has(relationOf(owner) ?? '')) continue;
      joins.push({ words: [owner, owner + 2], kind: 'term' });
      for (
        let at = owner + 4;
        relationOf(at) === 'conj' && headOf(at) === owner + 2 && fits(clause, owner, at);
        at += 2
      ) {
        joins.push({ words: [owner, at], kind: 'term' });
      }
    }
  }
  return joins;
}
