// Whether a line is numbered, and whether it is a heading. Its place in the numbering decides what its words leave open.
import type { Block, Paragraph } from '../blocks.js';
import { headsNext, headsNothing } from './headings.js';
import { isTitle, type Label, labelOf } from './labels.js';
import type { OpenLevels } from './open-levels.js';
import type { Part } from './parts.js';

interface Setting {
  open: OpenLevels;
  part: Part;
  /** The heading above has a number and no title yet. */
  awaitsTitle: boolean;
  /** No clause has come before it. */
  isFirst: boolean;
}

export function trustedLabel(text: string, next: Block | undefined, open: OpenLevels): Label | undefined {
  const label = labelOf(text);
  if (!label?.doubtful) return label;
  if (label.kind === 'division') return isTitle(label.rest) ? label : undefined;
  const sameChapter = label.kind === 'clause' && label.number.split('.')[0] === open.number.split('.')[0];
  return sameChapter || open.continuesList(label) || headsNext(label, next) ? label : undefined;
}

export function isHeading(
  { text, heading, wraps }: Paragraph,
  label: Label | undefined,
  next: Block | undefined,
  { open, part, awaitsTitle, isFirst }: Setting,
): boolean {
  if (label?.style === 'article') return heading === true && isTitle(label.rest);
  // Converters mark some clauses as headings.
  if (heading) return isTitle(label?.rest ?? text) || !/[。；：:]$|不[应宜得]|应[符按为]|必须|[≤≥]/.test(text);
  if (!label) return awaitsTitle && isTitle(text);
  if (!isTitle(label.rest)) return false;
  if (label.kind === 'division' || headsNext(label, next)) return true;
  if (label.kind === 'clause') {
    return label.rest !== '' && !wraps && !open.parentOf(label)?.leadIn.text && !headsNothing(label, next);
  }
  const chapter = Number.parseInt(open.number, 10);
  const isNextChapter =
    Number(label.number) === chapter + 1 || (Number.isNaN(chapter) && part !== 'provision') || isFirst;
  return label.style === '1' && isNextChapter && !open.continuesList(label) && /^\d+[^\d.、]\D*$/.test(text);
}
