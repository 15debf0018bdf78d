// The clauses and items that are open at a line, and that it may stand under.
import type { Label } from './labels.js';
import { type LeadIn, NO_LEAD_IN } from './lead-in.js';

/** A clause or an item that later ones may stand under. */
export interface Level {
  style: string;
  number: string;
  /** What it hands down: its own lead-in after those above it. */
  leadIn: LeadIn;
  /** An item that is only a name heads the items under it, as if it ended in a colon. */
  asTitle?: LeadIn;
  /** It follows another name at once, so it is one of a list of names, and heads no paragraph. */
  isListed?: boolean;
}

export class OpenLevels {
  number = '';
  /** The open dotted clauses, and under the last of them the open items. */
  parents: Level[] = [];
  items: Level[] = [];
  /** The items that a note interrupted. */
  beforeNote: Level[] | undefined;
  /** The lead-in of the last unmarked paragraph, for items that have lost their marks. */
  unmarkedLeadIn = NO_LEAD_IN;

  continuesList({ style, number }: Label): boolean {
    const last = this.items.find((level) => level.style === style);
    return last ? Number(number) === Number(last.number) + 1 : number === '1' && this.leadIn().text !== '';
  }

  parentOf({ number }: Label): Level | undefined {
    return this.parents.findLast((parent) => number.startsWith(`${parent.number}.`));
  }

  leadIn(): LeadIn {
    if (this.unmarkedLeadIn.text) return this.unmarkedLeadIn;
    return (this.items.at(-1) ?? this.parents.at(-1))?.leadIn ?? NO_LEAD_IN;
  }

  endNote(): void {
    this.items = this.beforeNote ?? this.items;
    this.beforeNote = undefined;
  }

  startClause(number: string): void {
    this.number = number;
    this.parents = this.parents.filter((parent) => number.startsWith(`${parent.number}.`));
    this.items = [];
    this.beforeNote = undefined;
    this.unmarkedLeadIn = NO_LEAD_IN;
  }
}
