// The tokens that may name a site's property or object, and where each stands.
import type { Scene } from './scene.js';
import type { Site } from './sites.js';

const MOST_BEFORE = 14;
const MOST_AFTER = 6;
const WINDOW = 150;

/** The tokens round a site that pass a test: many before it, and a few after it in its own part or the next. */
export function candidatesAround({ tokens }: Scene, site: Site, test: (at: number) => boolean): number[] {
  const found: number[] = [];
  for (let at = site.at - 1; at >= 0 && at > site.at - WINDOW && found.length < MOST_BEFORE; at--)
    if (test(at)) found.push(at);
  const next = tokens.parts[site.part.index + 1];
  const end = Math.min(next?.sentence === site.part.sentence ? next.end : site.part.end, site.at + WINDOW);
  const most = found.length + MOST_AFTER;
  for (let at = site.at + 1; at < end && found.length < most; at++) if (test(at)) found.push(at);
  return found;
}

/** Where a token stands in its part: in a condition, in the subject, at the subject's end, or after the modal. */
export function stanceOf(scene: Scene, at: number): number {
  const part = scene.tokens.partAt(at);
  const end = scene.subjectEnd(part);
  return (at >= end ? 0 : scene.namesIn(at + 1, end) > 0 ? 1 : 2) + (part.isCondition ? 3 : part.modal < 0 ? 6 : 0);
}

/** The preposition that opens the phrase that a token is in, or -1. */
export function phraseOpener({ tokens }: Scene, at: number, first: number): number {
  const opener = tokens.findBefore(
    at,
    first,
    ({ meaning }, i) => meaning.strength || tokens.is(i, 'preposition') || tokens.is(i, 'localiser'),
  );
  return tokens.is(opener, 'preposition') && tokens.textAt(opener) !== '和' ? opener : -1;
}
