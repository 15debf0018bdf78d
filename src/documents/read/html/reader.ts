// Paragraphs and tables from HTML as converters and people write it: end tags may be missing.
import { Parser } from 'htmlparser2';
import { type Block, type Place, tooLarge } from '../../blocks.js';
import { fromSymbolFont, inScript } from '../../characters.js';
import { mathMlText, ommlText } from '../equations.js';
import { PICTURE } from '../paragraphs.js';
import { parseXml, TreeBuilder } from '../xml.js';
import { Flow } from './flow.js';
import { Lists } from './lists.js';
import { type Look, lookOf, StyleSheet, shownAs } from './style.js';

type Attributes = Record<string, string>;

interface OpenElement {
  name: string;
  look: Look;
  /** The look that a new cell, paragraph or item starts from, whatever was left open in the last. */
  container: Look;
  /** The next line of the source is HTML too. */
  holdsLines: boolean;
}

const BLOCKS = new Set(
  'p div h1 h2 h3 h4 h5 h6 ul ol li dl dt dd table caption thead tbody tfoot tr td th colgroup col center blockquote section article aside main nav header footer figure figcaption details summary address form pre hr html head title meta link body style script'.split(
    ' ',
  ),
);
const PARAGRAPHS = /^(?:p|li|h\d|td|th|dt|dd|caption)$/;
/** Tags that are left open pile up, and the parser takes time in step with the pile. */
const MAX_DEPTH = 10_000;

/** Whether a line of mixed text starts with a block of HTML, or comes to one outside a row of Markdown. */
export function startsHtml(line: string): boolean {
  if (!line.includes('<')) return false;
  if (/<(?:table|div|p)(?:>| [a-z-]+=)/i.test(line) && !line.includes('|')) return true;
  const name = /^<(!--|!doctype|\?xml|\/?[a-z]\w*(?=[\s>/]|$))/i.exec(line)?.[1].toLowerCase();
  return name !== undefined && (/^[!?]/.test(name) || BLOCKS.has(name.replace('/', '')));
}

/** Reads HTML a line at a time, since it may be mixed with other text. */
export class HtmlReader {
  private readonly parser = new Parser(this, { recognizeSelfClosing: true });
  private readonly flow: Flow;
  private readonly lists = new Lists();
  private readonly elements: OpenElement[] = [{ name: '', look: {}, container: {}, holdsLines: false }];
  private equation: TreeBuilder | undefined;
  private css = '';
  /** The next picture shows an equation that has been read. */
  private skipsPicture = false;
  private place: Place = {};
  /** The line ended in text, and not inside a tag or a comment. */
  private endsInText = true;

  constructor(
    blocks: Block[],
    readonly sheet = new StyleSheet(),
  ) {
    this.flow = new Flow(blocks);
  }

  /** Whether the next line belongs to an element that is still open. */
  get open(): boolean {
    return !this.endsInText || this.flow.inTable || this.equation !== undefined || this.current.holdsLines;
  }

  read(line: string, place: Place): void {
    this.place = place;
    this.parser.write(line);
    this.endsInText = false;
    this.parser.write('\n');
    if (!this.open) this.flow.endParagraph();
  }

  finish(): void {
    this.parser.end();
    while (this.flow.inTable) this.flow.endTable();
    this.flow.endParagraph();
  }

  private get current(): OpenElement {
    return this.elements[this.elements.length - 1];
  }

  onopentag(tag: string, attributes: Attributes): void {
    if (/^(?:\w+:)?math$/.test(tag)) this.equation ??= new TreeBuilder();
    if (this.equation) {
      this.equation.onopentag(tag, attributes);
      return;
    }
    const { current } = this;
    const style = this.sheet.styleOf(tag, attributes);
    const name = shownAs(tag, attributes, style);
    const startsAfresh = name === 'tr' || PARAGRAPHS.test(name);
    const isTex = name === 'script' && attributes.type?.startsWith('math/tex');
    const look = isTex
      ? current.look
      : lookOf(name, attributes, style, startsAfresh && !current.look.absent ? current.container : current.look);
    const holdsLines =
      current.holdsLines || look.absent === true || PARAGRAPHS.test(name) || /^(?:html|body|pre)$/.test(name);
    const container = BLOCKS.has(name) ? look : current.container;
    if (this.elements.push({ name: isTex ? 'tex' : name, look, container, holdsLines }) > MAX_DEPTH) {
      throw tooLarge(this.place, `elements are nested at most ${MAX_DEPTH} deep`);
    }
    // A cell that is struck out keeps its place, and one that is not displayed has none.
    if (!look.absent || (/^t[dh]$/.test(name) && !current.look.absent && style.get('display') !== 'none'))
      this.start(name, attributes, style);
  }

  private start(name: string, attributes: Attributes, style: Map<string, string>): void {
    const { flow, place } = this;
    const span = (key: string): number => Math.max(1, Number.parseInt(attributes[key], 10) || 1);
    if (name === 'table') flow.startTable(place);
    else if (name === 'tr') flow.startRow(place);
    else if (name === 'td' || name === 'th')
      flow.startCell(span('colspan'), attributes.rowspan === '0' ? Infinity : span('rowspan'), place);
    else if (name === 'img') this.addText(PICTURE);
    else if (name === 'script') this.addText('$');
    else if (name === 'br' || (BLOCKS.has(name) && !this.inCaption())) flow.endParagraph();
    if (name === 'ol' || name === 'ul') this.lists.start(name, attributes, style);
    if (name === 'li') flow.mark = this.lists.nextMark(attributes.value, style);
    if (name === 'figure') flow.startFigure();
    if (PARAGRAPHS.test(name)) flow.fields.heading = /^h\d$/.test(name);
  }

  /** A caption is one paragraph. */
  private inCaption(): boolean {
    return this.flow.inTable && this.elements.slice(-4, -1).some(({ name }) => name === 'caption');
  }

  onclosetag(): void {
    const { equation, flow } = this;
    if (equation) {
      equation.onclosetag();
      if (equation.depth > 0) return;
      this.equation = undefined;
      this.addText(mathMlText(equation.root));
      return;
    }
    if (this.current.name === 'tex') this.addText('$');
    const isInCaption = this.inCaption();
    const { name, look } = this.elements.length > 1 ? (this.elements.pop() as OpenElement) : this.current;
    if (name === 'style') {
      this.sheet.add(this.css);
      this.css = '';
    }
    if (look.absent) return;
    if (name === 'table') flow.endTable();
    else if (name === 'td' || name === 'th') flow.endCell();
    else if (name === 'dt') flow.endTerm();
    else if (BLOCKS.has(name) && !isInCaption) flow.endParagraph();
    if (name === 'figure') flow.endFigure();
    if (name === 'ol' || name === 'ul') this.lists.end();
    if (name === 'li') flow.mark = '';
    if (PARAGRAPHS.test(name)) flow.fields.heading = false;
  }

  ontext(text: string): void {
    this.endsInText = true;
    const { name, look } = this.current;
    if (this.equation) this.equation.ontext(text);
    else if (name === 'style') this.css += text;
    else if (look.preformatted && text === '\n') this.flow.endParagraph();
    else this.addText(fromSymbolFont(text, look.font ?? ''));
  }

  /** Word saves an equation in a comment, and then as a picture. */
  oncomment(comment: string): void {
    if (!comment.startsWith('[if gte msEquation')) return;
    const start = comment.indexOf('<m:oMath');
    const xml = comment.slice(start, comment.lastIndexOf('<!')).replace(/\s*\n\s*/g, ' ');
    this.addText(ommlText(parseXml(xml)));
    this.skipsPicture = true;
  }

  private addText(text: string): void {
    const { look } = this.current;
    if (text === PICTURE && this.skipsPicture) this.skipsPicture = false;
    else if (!look.absent) this.flow.add(inScript(text, look.script), this.place, look.centred);
  }
}
