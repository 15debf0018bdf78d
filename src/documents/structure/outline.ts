// Follows a document's numbering, and gives each clause its number, its section and the lead-in that it completes.
import type { Block, Place } from '../blocks.js';

import type { FramedParagraph } from '../tables/find/split.js';
import { captionText, type Grid } from '../tables/grid/grid.js';
import { markOf, noteStartOf } from '../tables/notes.js';
import { Citations } from './citations.js';
import { type DocumentClause, rowsOf } from './clause.js';
import { isCommentaryTitle } from './commentary.js';
import { Headings, LONGEST_NAME } from './headings.js';
import { isTitle, type Label, labelOf } from './labels.js';
import { type LeadIn, MAX_CONTEXT, NO_LEAD_IN } from './lead-in.js';
import { isHeading, trustedLabel } from './line-kind.js';
import type { ListedClause } from './lists.js';
import { type Level, OpenLevels } from './open-levels.js';
import type { Part } from './parts.js';

/** Every cell of a table is held against its notes, so any after this many are taken as paragraphs. */
const MAX_NOTES = 50;
const CONTENTS_LINE = /(?:…{2}|[.·]{5})[ (（]{0,2}[\dⅠ-Ⅻ]{1,4}[)）]?$/;
const PAGE_NUMBER = /^(?:[—·-] ?\d{1,4} ?[—·-]|第 ?\d{1,4} ?页(?: ?[，,/]? ?共 ?\d{1,4} ?页)?|\[公式\]|\$\$)$/;
/** A line with a lead-in of its own, a figure's caption, or a field that closes a clause. */
const NOT_AN_ITEM = /^(?:式中|图 ?[A-Z\d]|检[验查].{2}[:：])|(?:下列|如下|以下)[^，。]{0,8}[：:]./;

const countOf = ({ number }: Level | Label): number => Number(/\d+/.exec(number)?.[0]);

export class Outline {
  readonly clauses: DocumentClause[] = [];
  readonly tables: Grid[] = [];
  private part: Part = 'provision';
  private readonly headings = new Headings();
  private readonly open = new OpenLevels();
  private citations = new Citations();
  /** The table just above, while its notes go on. */
  private annotated: Grid | undefined;
  private lastItem: DocumentClause | undefined;
  private isUnreliable = false;

  enter(part: Part): void {
    if ((part === 'commentary') !== (this.part === 'commentary')) this.citations = new Citations();
    this.part = part;
  }

  addParagraph(paragraph: ListedClause & FramedParagraph, next: Block | undefined): void {
    const { text, place } = paragraph;
    if (CONTENTS_LINE.test(text.slice(-16)) || PAGE_NUMBER.test(text) || isCommentaryTitle(text)) return;
    this.isUnreliable = paragraph.unreliable === true;
    if ((this.annotated?.notes.length ?? 0) >= MAX_NOTES) this.annotated = undefined;
    if (this.annotated && this.addTableNote(paragraph, this.annotated)) return;
    const label: Label | undefined = paragraph.number
      ? { kind: 'clause', style: 'listed', number: paragraph.number, rest: text, doubtful: false }
      : trustedLabel(text, next, this.open);
    const setting = {
      open: this.open,
      part: this.part,
      awaitsTitle: this.headings.awaitsTitle,
      isFirst: this.clauses.length === 0,
    };
    if (!paragraph.number && isHeading(paragraph, label, next, setting)) {
      this.headings.open(text, label);
      this.startClause(label?.kind === 'division' ? '' : (label?.number ?? ''));
      this.citations.read(`${label?.rest ?? text}：`);
      return;
    }
    // With no clause or table above it, a note is a line like any other.
    const standsAlone = label?.style === 'note' && this.open.number === '' && !this.open.beforeNote;
    if (!label || label.kind === 'division' || standsAlone) this.addUnmarked(text, place);
    else if (label.kind === 'clause') this.addClause(label, place);
    else if (label.style === 'note') this.addNote(label, place);
    else this.addItem(paragraph.indent ? { ...label, style: label.style + paragraph.indent } : label, place);
    const last = this.clauses.at(-1);
    if (last?.kind !== 'note') this.annotated = undefined;
    this.annotated?.notes.push({ ...markOf(text), text: label?.rest ?? text });
    if (last && last.kind !== 'note' && label?.rest !== '') this.citations.read(last.text);
  }

  /** A table that `continues` shares the citation and the notes of the one before it. */
  addTable(grid: Grid, continues: boolean): void {
    const earlier = continues ? this.tables.at(-1) : undefined;
    if (earlier) grid.notes = earlier.notes;
    this.citations.cite(grid, earlier);
    this.annotated = grid;
    const table = this.tables.push(grid) - 1;
    for (const { text, place, unreliable, ...row } of rowsOf(grid, table)) {
      this.isUnreliable = unreliable === true;
      this.emit('row', text, place, NO_LEAD_IN, row);
    }
  }

  /** Takes a line under a table if it starts a note or a footnote, or goes on with one inside the table's frame. */
  private addTableNote({ text, place, framed }: FramedParagraph, { notes }: Grid): boolean {
    const start = noteStartOf(text);
    // Outside the frame, 1) and a) may as well go on with the list that holds the table.
    const isFootnote =
      start?.mark &&
      (framed || !/^[(（]?[a-z\d][)）]/.test(text) || (this.open.items.length === 0 && !this.open.beforeNote));
    if (start && (start.opener || isFootnote)) {
      const opener = start.opener.replace(/[ :：]/g, '');
      const number = [opener || (this.open.beforeNote && '注'), start.mark].filter(Boolean).join(' ');
      this.addNote({ kind: 'item', style: 'note', number, rest: start.rest, doubtful: false }, place);
      notes.push({ ...markOf(text), text: start.rest });
      return true;
    }
    const label = labelOf(text);
    const goesOn =
      framed === 'below' || (this.open.beforeNote && !label && /[；;：:，,]$/.test(notes.at(-1)?.text ?? ''));
    if (!goesOn || (this.open.beforeNote && label?.kind === 'item')) return false;
    if (this.open.beforeNote && notes.length > 0) notes[notes.length - 1].text += text;
    else notes.push({ text });
    this.open.beforeNote ??= this.open.items;
    this.emit('note', text, place, this.open.leadIn());
    return true;
  }

  private startClause(number: string): void {
    this.open.startClause(number);
    this.annotated = undefined;
    this.citations.endClause();
    this.headings.closeBefore(number);
  }

  private addClause({ number, style, rest }: Label, place: Place): void {
    this.startClause(number.slice(0, MAX_CONTEXT));
    const leadIn = this.open.parents.at(-1)?.leadIn.next() ?? NO_LEAD_IN;
    this.emit('clause', rest, place, leadIn.text ? leadIn : this.headings.leadInFor(rest));
    this.open.parents.push({ style, number, leadIn: leadIn.extend(rest) });
  }

  private addNote({ number, rest }: Label, place: Place): void {
    this.open.beforeNote ??= this.open.items;
    this.open.items = [{ style: 'note', number, leadIn: NO_LEAD_IN.extend(rest) }];
    const first = labelOf(rest);
    if (first?.kind === 'item' && (!first.doubtful || first.number === '1')) this.addItem(first, place);
    else this.emit('note', rest, place, NO_LEAD_IN);
  }

  /** Whether an item belongs to a table's notes, rather than to the list that held the table. */
  private continuesNotes(label: Label): boolean {
    const isLike = ({ style }: Level): boolean => style === label.style;
    if (this.open.items.some(isLike)) return label.style !== '1' || this.open.continuesList(label);
    // The first item follows 注： at once.
    const goesOnAbove = this.open.beforeNote?.some((level) => isLike(level) && countOf(level) + 1 === countOf(label));
    return (
      (this.clauses.at(-1)?.kind !== 'note' && !goesOnAbove) ||
      (label.style !== '1' && !this.open.beforeNote?.some(isLike))
    );
  }

  private addItem(label: Label, place: Place): void {
    const { style, number, rest } = label;
    if (this.open.beforeNote && !this.continuesNotes(label)) this.open.endNote();
    const depth = this.open.items.findIndex((level) => level.style === style);
    const isListed =
      depth === this.open.items.length - 1 &&
      this.open.items[depth]?.asTitle !== undefined &&
      this.clauses.at(-1) === this.lastItem;
    if (this.open.unmarkedLeadIn.text && (depth < 0 || !this.open.continuesList(label))) {
      this.open.items = this.open.items
        .slice(0, depth < 0 ? undefined : depth)
        .filter((level) => level.style !== 'unmarked');
      this.open.items.push({ style: 'unmarked', number: '', leadIn: this.open.unmarkedLeadIn });
    } else if (depth >= 0) this.open.items.length = depth;
    this.open.unmarkedLeadIn = NO_LEAD_IN;
    const leadIn = (this.open.items.at(-1)?.asTitle ?? this.open.leadIn()).next(number);
    const outermost = this.open.items.length === 0 && this.open.parents.length === 0 && this.open.number === '';
    const isName = rest !== '' && rest.length <= LONGEST_NAME && isTitle(rest);
    this.open.items.push({
      style,
      number,
      leadIn: leadIn.extend(rest),
      ...(isName && { asTitle: leadIn.extend(`${rest}：`), isListed }),
    });
    if (outermost) this.emit('clause', rest, place, NO_LEAD_IN, { number });
    else this.emit(this.open.beforeNote ? 'note' : 'item', rest, place, leadIn);
    this.lastItem = this.clauses.at(-1);
  }

  private addUnmarked(text: string, place: Place): void {
    const above = this.clauses.at(-1);
    // A finished note does not hold the list that the next paragraph introduces.
    if (this.open.beforeNote && above?.text.endsWith('。') && /[：:]$/.test(text) && !NOT_AN_ITEM.test(text))
      this.open.endNote();
    const { asTitle, isListed, style = '' } = this.open.items.at(-1) ?? {};
    if (
      asTitle &&
      !isListed &&
      (this.open.number !== '' || style.includes('一')) &&
      !this.open.beforeNote &&
      !this.open.unmarkedLeadIn.text &&
      !/[：:]$/.test(text) &&
      !NOT_AN_ITEM.test(text)
    ) {
      this.emit('item', text, place, asTitle);
      return;
    }
    // 热量表： alone on its line heads the lines under it.
    const isBareName = /(?:^|[：:])[^，。：:]{1,16}[：:]$/.test(this.open.leadIn().text) && !/[：:]$/.test(text);
    const leadIn = this.open.items.length === 0 || isBareName ? this.open.leadIn() : NO_LEAD_IN;
    // Outside a numbered clause, lines are taken to stand alone unless semicolons chain them.
    const chained = /[；;]$/.test(text) || (above?.kind === 'item' && /[；;]$/.test(above.text));
    const listed =
      (this.open.number !== '' || (chained && !text.includes('：'))) &&
      (/(?:下列|如下|以下)(?![^，]{0,6}式)/.test(leadIn.text) || (isBareName && this.open.items.length > 0));
    if (this.open.number === '') {
      this.open.items = [];
      this.open.beforeNote = undefined;
    }
    // A formula's legend ends with its last symbol.
    const isPastLegend = /^式中/.test(leadIn.text) && !/^[^，。]{1,24}?(?:[—–―:：]|--)/.test(text);
    if (listed && !isPastLegend && !NOT_AN_ITEM.test(text)) this.emit('item', text, place, leadIn.next());
    else {
      this.emit('clause', text, place, this.headings.leadInFor(text));
      this.open.unmarkedLeadIn = NO_LEAD_IN.extend(text);
    }
  }

  private emit(
    kind: DocumentClause['kind'],
    text: string,
    place: Place,
    { text: leadIn, entries }: LeadIn,
    more: Partial<DocumentClause> = {},
  ): void {
    if (text === '') return;
    this.headings.awaitsTitle = false;
    const { part, annotated } = this;
    const { number } = this.open;
    const { section, topic } = this.headings;
    const table = annotated && (kind === 'row' || kind === 'note') && captionText(annotated);
    const levels = kind === 'note' ? this.open.items : (this.open.beforeNote ?? this.open.items);
    const item = more.number === undefined && levels.flatMap((level) => level.number || []).join(' ');
    const present = {
      ...(item && { item }),
      ...(section && { section }),
      ...(topic && { topic }),
      ...(table && { table }),
      ...(leadIn && { leadIn, entries }),
      ...(this.isUnreliable && { unreliable: true as const }),
    };
    this.clauses.push({ number, ...place, kind, part, text: leadIn + text, ...present, ...more });
  }
}
