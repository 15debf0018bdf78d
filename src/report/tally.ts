import type { ClauseRecord } from '../documents/analyze.js';
import { findingsOf } from '../documents/review/findings.js';
import { counted } from './comparison/summary.js';

/** How much was found in a standard, and how much of it needs a look first. */
export class Tally {
  private requirements = 0;
  private doubted = 0;
  private unread = 0;

  add(record: ClauseRecord): void {
    const findings = findingsOf(record);
    const doubted = new Set(findings.filter(({ doubts }) => doubts?.length).map(({ id }) => id));
    for (const { id, type, conditionIds = [], review } of findings) {
      if (review?.status === 'rejected') continue;
      if (type === 'not-understood') this.unread++;
      if (type !== 'requirement' && type !== 'defect') continue;
      this.requirements++;
      if ([id, ...conditionIds].some((one) => doubted.has(one))) this.doubted++;
    }
  }

  toString(): string {
    return `${counted(this.requirements, 'requirement')} (${this.doubted} doubted), ${counted(this.unread, 'number')} not understood`;
  }
}
