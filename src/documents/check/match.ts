// How well a requirement's names and cases fit a row, and which of several that fit are left.

import { namesDeviation } from '../../standards/check/demand.js';
import type { CheckWords } from '../../standards/words/check-words.js';
import type { Description } from './description.js';
import type { Entry, Qualifier } from './entries.js';
import { bracketsIn, HAN, plain, stemOf, withoutAmount, withoutBrackets } from './names.js';
import { hasSibling, isDenied, placeIn, saidForm, unexplained } from './phrases.js';

export interface Match {
  entry: Entry;
  /** The characters of all that the row says of it, sorted. Where two fit, the one with more is the closer. */
  evidence: string;
  /** What the row would have to say for it to govern. */
  unsaid: Qualifier[];
  /** What the row does not say, and is taken to mean. */
  assumed: string[];
  /** The row names its clause or id, and so vouches for what it says in words. */
  isChosen?: boolean;
  /** It is for a case that the row does not claim, and another fits the row better. */
  isRemote?: boolean;
}

/** Each match is compared with this many of the closest, and not with every other. */
const MOST_RIVALS = 50;

export const isCloser = (a: string, b: string): boolean =>
  a.length > b.length && [...b].every((one) => a.includes(one));

/** Whether the row's property has words of its own, as 涂层厚度 has beside 玻璃厚度, and 总磷 beside 磷. */
function namesMore({ name, thing, wording }: Entry, row: Description, words: CheckWords): boolean {
  // 化学需氧量(COD) is 化学需氧量, but 铬(III) is not 铬(VI).
  const symbols = wording
    .filter((text) => text.includes(name.slice(0, 2)))
    .flatMap(bracketsIn)
    .filter((inner) => !HAN.test(inner));
  const isOtherSymbol = (inner: string): boolean =>
    symbols.length > 0 && !symbols.some((symbol) => symbol.slice(0, 3) === inner.slice(0, 3));
  const remarks = bracketsIn(row.property).filter((inner) => HAN.test(inner) || isOtherSymbol(inner));
  let own = words.without(withoutBrackets(row.property), 'neutral');
  if (own === name || stemOf(own) === '') own = '';
  else if (row.thing && own.startsWith(row.thing) && own.length > row.thing.length) own = own.slice(row.thing.length);
  // Words before the thing only say which one: 阳台 in 阳台栏杆高度.
  const start = Math.max(0, ...(thing?.forms ?? []).map((form) => placeIn(own, form)));
  const isOwn = (text: string): boolean => unexplained(text, [name, ...wording]) !== '';
  const rest = start > 1 ? own.slice(start) : own;
  return (isOwn(rest) && isOwn(withoutAmount(rest))) || remarks.some(isOwn);
}

/** Whether the row is about something that only belongs to the thing: 卧室门 is no 卧室. */
function namesPart({ wording }: Entry, row: Description, form: string): boolean {
  const at = placeIn(row.thing, form);
  if (at < 0 || row.property.includes(form)) return false;
  return unexplained(withoutBrackets(row.thing.slice(at)), [form, ...wording]) !== '';
}

/** The labels that pick something out and that the requirement has no words for. */
function strangeIn({ wording, name }: Entry, { thing, kinds }: Description): string[] {
  return [thing, ...kinds].filter((label) => HAN.test(unexplained(label, [name, ...wording])));
}

/** The Ⅰ类 in the key 多层Ⅰ类 does not also say the climate zone Ⅰ, and the limit's own name says no key. */
function withoutLonger(labels: readonly string[], form: string, others: readonly string[]): string[] {
  const longer = others.filter((other) => other !== form && other.includes(form));
  return labels.map((label) => longer.reduce((rest, other) => rest.replaceAll(other, ' '), label));
}

/** `keys` are those of the requirement's table that the row says. Undefined if it is about something else. */
export function matchOf(entry: Entry, row: Description, keys: readonly string[], words: CheckWords): Match | undefined {
  if (namesMore(entry, row, words)) return undefined;
  const { name, thing, headings, wording, requirement } = entry;
  // A row with a design value gives a deviation, though it does not say so.
  const labels = namesDeviation(name, words) ? [...row.labels, ...row.names] : row.labels;
  const said = [name];
  const unsaid: Qualifier[] = [];
  const foreign = keys.filter((key) => !wording.some((text) => text.includes(key)));
  if (thing) {
    const form = saidForm(thing, [...labels, row.fullThing]);
    if (form ? namesPart(entry, row, form) : strangeIn(entry, row).length > 0) return undefined;
    if (form) said.push(form);
    else unsaid.push({ ...thing, kind: 'subject' });
  }
  const forms = entry.qualifiers.map((qualifier) => saidForm(qualifier, labels));
  const spent = requirement.record.kind === 'row' ? [wording[0], ...said, ...forms.flatMap((form) => form ?? [])] : [];
  for (const [index, qualifier] of entry.qualifiers.entries()) {
    const form = forms[index] && saidForm(qualifier, withoutLonger(labels, forms[index], spent));
    if (form) said.push(form);
    else if (isDenied(qualifier, labels)) return undefined;
    else unsaid.push(qualifier);
  }
  if (said.slice(1).some((form) => foreign.some((key) => key.includes(form) && !key.includes(name)))) return undefined;
  for (const heading of headings) {
    const form = saidForm(heading, labels);
    if (form) said.push(form);
    else if (hasSibling(heading, strangeIn(entry, row))) unsaid.push({ ...heading, kind: 'key' });
  }
  const caption = plain(requirement.record.table ?? '');
  said.push(
    ...labels.filter(
      (label) => label.length > 1 && !label.includes(name) && HAN.test(label) && placeIn(caption, label) >= 0,
    ),
  );
  return { entry, evidence: [...new Set(said.join(''))].sort().join(''), unsaid, assumed: [] };
}

/**
 * A table has one cell for each case, so a closer cell takes its place, and the cases of one clause exclude each other.
 * A special rule elsewhere, such as one for tall buildings, may still hold beside the closer one.
 */
function givesWay({ entry, unsaid }: Match, rival: Match): boolean {
  const [{ record }, other] = [entry.requirement, rival.entry.requirement.record];
  if (record.kind === 'row') return other.kind === 'row' || unsaid.length > 0;
  const isOtherThing = unsaid.some(({ kind, forms }) => kind === 'key' || forms === entry.thing?.forms);
  return isOtherThing || (unsaid.length > 0 && other.kind !== 'row' && other.number === record.number);
}

function mayBeAssumed(qualifier: Qualifier, { entry }: Match, row: Description): boolean {
  if (row.clause && qualifier.kind !== 'key') return true;
  const others = row.labels.filter((label) => !label.includes(entry.name) && unexplained(label, entry.wording) !== '');
  if (qualifier.kind === 'setting') return !hasSibling(qualifier, others);
  return qualifier.kind === 'subject' && strangeIn(entry, row).length === 0 && !hasSibling(qualifier, others);
}

/** Drops those that a closer match rules out, and assumes what all of the rest take for granted. */
export function settle(matches: Match[], row: Description): Match[] {
  const sortOf = ({ evidence, entry }: Match): string => `${evidence} ${entry.requirement.clause}`;
  const rivals = [...new Map(matches.map((match) => [sortOf(match), match])).values()]
    .sort((a, b) => b.evidence.length - a.evidence.length)
    .slice(0, MOST_RIVALS);
  const closerThan = (match: Match): Match[] => rivals.filter(({ evidence }) => isCloser(evidence, match.evidence));
  const left = matches.filter((match) => !closerThan(match).some((rival) => givesWay(match, rival)));
  const leading = new Set(left.filter((match) => match.unsaid.length === 0 || closerThan(match).length === 0));
  const counts = new Map<string, number>();
  for (const { unsaid } of leading) {
    for (const form of new Set(unsaid.map(({ forms }) => forms[0]))) counts.set(form, (counts.get(form) ?? 0) + 1);
  }
  return left.map((match) => {
    const isShared = ({ forms }: Qualifier): boolean => leading.has(match) && counts.get(forms[0]) === leading.size;
    const assumed = match.unsaid.filter((one) => isShared(one) && mayBeAssumed(one, match, row));
    return {
      ...match,
      unsaid: match.unsaid.filter((one) => !assumed.includes(one)),
      assumed: [...new Set(assumed.map(({ text }) => text))],
      isRemote: !leading.has(match),
      isChosen: row.clause !== '' && left.length === 1,
    };
  });
}
