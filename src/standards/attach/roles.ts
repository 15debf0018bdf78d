// Whether a bound is a requirement, selects when one applies, or only mentions a quantity.
import { hashText } from '../../learn/hashing.js';
import { governorOf } from '../grammar/negation.js';
import { SURE } from './doubts.js';
import { bestOf } from './judge.js';
import { type Scene, sizeOf } from './scene.js';
import { EVEN, mayBePlace, sequelOf, settledRole } from './settled-roles.js';
import { noteCertainty, SITE_ROLES, type Site } from './sites.js';
import { type Facts, Templates } from './templates.js';

export const ROLE = new Templates(`
  form, pattern, cue, cueShape, unit, dimension form, isNumeral form, isNumeral dimension force, op form
  isConditional, isConditional force, isConditional form, isConditional opener, isConditional closer, isConditional hasNext
  force, force form, force describes, force describes form, force verb, force preposition describes, force preposition form
  describes form, describes modalAfter, describes laterSites force, describes described, describes verb, describes nextForce force
  modalAfter form, modalAfter afterWord, modalAfter force beforeModal
  before form, beforeWord, beforeWord form, before2 before form, after form, afterWord, after after2, before after, before force form
  opener, opener force, openerWord, closer, closer mark, mark form, verb form
  force nextForce nextSubject, force nextOpener nextForce, force nextVerb nextForce, op nextForce nextSubject force
  opener nextForce force ruled, nextIsCondition force form, nextIsCondition nextOpener force, ruled force form, ruled force nextForce
  sequel force describes, sequel force isClosing cueShape, sequel ruled force, sequel opener force, sequel op force, isClosing form force, isClosing isConditional
  hasTolerance, hasTolerance sortBefore, sortBefore form, sortBefore form force, sortBefore isClosing form, sortAfter form, sortAfter force form
  lastRole link, lastRole lastPlace, lastRole lastPlace form, lastRole lastPlace opener force, lastRole isLike lastPlace
  item, item force, hasModal form, hasModal pattern, hasModal describes, isBracketed form, isBracketed cueShape, ownNames form force, bare form

  behind, behind form, behind1 ahead1, behind1 ahead1 form, ahead, ahead force, ahead1 isRuled form, start isRuled, start form, isRuled form, isRuled pattern
  sentenceWord, clauseWord, pattern force, pattern ahead1, lastRole behind1 ahead1, lastRole isRuled, nextWord, lastWord, lastWord form, isLeadIn force, firstVerb isRuled
`);

const NEAR_PARTS = 8;
const STATEMENTS = [0, 1];
const ANY_ROLE = [0, 1, 2, 3];

function nextFacts(
  { tokens }: Scene,
  { part }: Site,
): { first: number; modal: number; isCondition: boolean } | undefined {
  const next = tokens.parts[part.index + 1];
  return next?.sentence === part.sentence ? next : undefined;
}

function roleFacts(scene: Scene, index: number, clause: Facts): Facts {
  const { tokens, sites } = scene;
  const site = sites[index];
  const { first, end, at, part, bound, item } = site;
  const last: Site | undefined = sites[index - 1];
  const next = nextFacts(scene, site);
  const governor = governorOf(tokens, part, first);
  const modal = tokens.findFrom(end, part.end, ({ meaning }) => meaning.strength);
  const mark = tokens.findFrom(end, part.end, ({ text }) => text === '的');
  const earlier = tokens.findBefore(part.first, 0, ({ text, meaning }) => meaning.strength || /^[。;:]$/.test(text));
  const bracket = tokens.findBefore(first, part.first, ({ text }) => text === '(' || text === ')');
  const sentence = tokens.parts
    .slice(Math.max(part.index - NEAR_PARTS, 0), part.index + NEAR_PARTS)
    .filter((other) => other.sentence === part.sentence);
  return {
    op: hashText(bound?.op ?? ''),
    isNumeral: tokens.textAt(at) > '\u3000',
    beforeWord: scene.id(first - 1),
    before2: scene.shape(first - 2),
    afterWord: scene.id(end),
    after2: scene.shape(end + 1),
    openerWord: scene.id(part.first),
    closer: scene.id(part.end - 1),
    mark: scene.shape(part.end),
    verb: governor < 0 ? 0 : scene.id(governor + 1),
    preposition: scene.found(
      tokens.findBefore(
        first + 1,
        Math.max(governor, part.first),
        (_, i) => tokens.is(i, 'preposition') || tokens.is(i, 'applying'),
      ),
    ),
    described: mark < 0 ? 0 : scene.lastUnit(tokens.wordAround(mark + 1).end - 1),
    modalAfter: modal < 0 ? 0 : 1 + Math.min(modal - end, 2),
    beforeModal: modal < 0 ? 0 : scene.shape(modal - 1),
    laterSites: sites[index + 1]?.part === part,
    sequel: sequelOf(scene, site),
    hasTolerance: sites[index + 1]?.leader === site && tokens.at(end).quantity !== undefined,
    isClosing: end === part.end,
    sortBefore: scene.sort(first - 1),
    sortAfter: scene.sort(end),
    hasNext: next !== undefined,
    nextOpener: next ? scene.shape(next.first) : 0,
    nextForce: next && next.modal >= 0 ? scene.shape(next.modal) : +Boolean(next),
    nextVerb: next && next.modal >= 0 ? 1 + +tokens.is(next.modal + 1, 'relief') : 0,
    nextSubject: next ? Math.min(scene.namesIn(next.first, next.modal), 1) : 2,
    nextIsCondition: next?.isCondition ?? false,
    ruled: earlier < 0 ? 0 : scene.shape(earlier),
    lastRole: last ? 1 + SITE_ROLES.indexOf(last.role) : 0,
    lastPlace: last ? (last.part.sentence === part.sentence ? Math.min(part.index - last.part.index, 2) : 3) : 4,
    link: last?.part === part ? scene.shape(last.end) : 0,
    isLike: last?.bound?.quantity.normalUnit === bound?.quantity.normalUnit,
    item: item ? 1 + +item.list.isCases : 0,
    isBracketed: tokens.textAt(bracket) === '(',
    behind: scene.outlineBack(part.first, first, 3),
    behind1: scene.outlineBack(part.first, first, 1),
    ahead: scene.outline(end, part.end, 3),
    ahead1: scene.outline(end, part.end, 1),
    start: scene.outline(part.first, first, 2),
    isRuled: sentence.some(({ modal }) => modal >= 0),
    isLeadIn: sentence.some(({ end }) => end < first && tokens.textAt(end) === ':'),
    sentenceWord: scene.id(sentence[0].first),
    clauseWord: clause.firstWord,
    nextWord: next ? scene.id(next.first) : 0,
    lastWord: clause.lastWord,
    firstVerb: scene.found(tokens.findFrom(part.first, part.end, ({ tag }) => tag === 'v')),
    hasModal: clause.hasModal,
    bare: clause.bare,
  };
}

export function decideRoles(scene: Scene, shared: readonly Facts[]): void {
  const { tokens, sites, judge } = scene;
  const clause = {
    firstWord: scene.id(0),
    lastWord: scene.id(tokens.parts[tokens.parts.length - 1].end - 1),
    hasModal: tokens.parts.some(({ modal }) => modal >= 0),
    bare: sizeOf(sites.filter(({ bound }) => bound?.form === 'bare').length),
  };
  for (const [index, site] of sites.entries()) {
    const settled = settledRole(scene, index);
    if (settled) {
      site.role = settled;
      continue;
    }
    ROLE.begin(judge, shared[index]);
    const labels = !site.bound || site.bound.force === 'plain' ? STATEMENTS : ANY_ROLE;
    const odds = judge.label('role', site, ROLE.featuresWith(roleFacts(scene, index, clause)), labels);
    // A statement that may be none is kept, and doubted.
    const best = bestOf(
      odds[0] + odds[1] > 1 - SURE
        ? odds.slice(0, STATEMENTS.length)
        : odds.map((share, k) => (k < STATEMENTS.length ? 0 : share)),
    );
    site.role = SITE_ROLES[best];
    noteCertainty(site, 'role', site.role === 'requirement' && mayBePlace(scene, site) ? EVEN : odds[best]);
  }
}
