// A comparison in sentences, for the terminal and the page alike.
import type { PairedTest } from '../../eval/bootstrap.js';
import type { SystemComparison } from '../../eval/compare.js';
import type { SystemPair } from '../../eval/system-pairs.js';
import { percent } from './measures.js';

export const SIGNIFICANCE = 0.05;
/** Resamples of a few sentences all look alike, so they would make any difference seem certain. */
export const MIN_SENTENCES = 30;

export type Verdict = 'significant' | 'could be chance' | 'cannot tell';

/** Why the test can show nothing, if it cannot. */
function weaknessOf({ sentences, resamples }: SystemComparison): string | undefined {
  if (sentences < MIN_SENTENCES) return `the test needs ${MIN_SENTENCES} sentences or more`;
  return 1 / (resamples + 1) < SIGNIFICANCE ? undefined : 'the test needs more resamples';
}

export function verdictOf({ p }: PairedTest, comparison: SystemComparison): Verdict {
  if (weaknessOf(comparison)) return 'cannot tell';
  return p < SIGNIFICANCE ? 'significant' : 'could be chance';
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

function listOf(names: string[]): string {
  return new Intl.ListFormat('en-GB').format(names);
}

function trainingOf({ training }: SystemComparison): string {
  if (!training) return '';
  const { corpus, sentences, split } = training;
  if (split === null) return ` The methods learnt from the ${counted(sentences, 'sentence')} of ${corpus}.`;
  const share = `${Number(percent(split))}%`;
  return ` They are a random split of ${share} of ${corpus}, and the methods learnt from the other ${counted(sentences, 'sentence')}.`;
}

/** What was scored, and all that is needed to repeat it. */
export function setupOf(comparison: SystemComparison): string {
  const { sentences, words, seed, resamples, systems } = comparison;
  const [{ oovRate }] = systems;
  const oov = oovRate === null ? '' : ` ${percent(oovRate)}% of the words are out of the vocabulary (OOV).`;
  const scored = `${counted(sentences, 'gold sentence')} with ${counted(words, 'word')}.`;
  return `${scored}${trainingOf(comparison)}${oov} Random choices use seed ${seed}, and the test ${counted(resamples, 'resample')}.`;
}

/** Which system is best, and whether its lead over each of the others is more than chance. */
export function findingsOf(comparison: SystemComparison): string[] {
  const { systems, pairs } = comparison;
  const best = pairs[0]?.systems[0] ?? 0;
  const { name, f1 } = systems[best];
  if (pairs.length === 0) return [`${name} has an F1 of ${percent(f1)}.`];
  const rivals = (test: (pair: SystemPair) => boolean): string[] =>
    pairs.filter((pair) => pair.systems[0] === best && test(pair)).map((pair) => systems[pair.systems[1]].name);
  const behind = (verdict: Verdict): string =>
    listOf(rivals((pair) => pair.difference > 0 && verdictOf(pair, comparison) === verdict));
  const level = rivals(({ difference }) => difference === 0);
  const [beaten, close, unknown] = [behind('significant'), behind('could be chance'), behind('cannot tell')];
  const lead = level.length > 0 ? `The lead` : 'Its lead';
  return [
    `${listOf([name, ...level])} ${level.length > 0 ? 'share' : 'has'} the best F1, ${percent(f1)}.`,
    beaten && `${lead} over ${beaten} is significant (p < ${SIGNIFICANCE}): chance is unlikely to explain it.`,
    close && `${lead} over ${close} is not significant: it could be chance.`,
    unknown && `${lead} over ${unknown} may or may not be chance: ${weaknessOf(comparison)}.`,
  ].filter(Boolean);
}

export function findingsOfPair(pair: SystemPair, comparison: SystemComparison): string[] {
  const { difference, interval, p, wins, differing } = pair;
  const [first, second] = pair.systems.map((k) => comparison.systems[k].name);
  if (differing === 0) return [`${first} and ${second} cut every sentence alike.`];
  const figures = `95% interval ${interval.map(percent).join(' to ')}, p = ${p.toFixed(3)}`;
  const verdicts = {
    significant: `That is significant (${figures}).`,
    'could be chance': `That is not significant, and could be chance (${figures}).`,
    'cannot tell': `That may or may not be chance: ${weaknessOf(comparison)}.`,
  };
  return [
    difference === 0
      ? `${first} and ${second} have the same F1.`
      : `${first} is ahead of ${second} by ${percent(difference)} points of F1. ${verdicts[verdictOf(pair, comparison)]}`,
    `They differ on ${counted(differing, 'sentence')}: ${first} scores higher on ${wins[0]}, and ${second} on ${wins[1]}.`,
  ];
}
