// What an element's name, attributes and style do to its text.
import type { Script } from '../../characters.js';

export interface Look {
  /** Hidden, struck out, or no part of the text. */
  absent?: boolean;
  script?: Script;
  font?: string;
  centred?: boolean;
  /** Its lines are kept. */
  preformatted?: boolean;
}

type Attributes = Record<string, string | undefined>;

const ABSENT = new Set(
  's strike del rt rp script style title template noscript select textarea svg xml iframe nav button'.split(' '),
);
/** KaTeX and MathJax draw a formula beside its MathML. */
const DRAWN_FORMULA = /\b(?:katex-html|MathJax_Preview)\b/;
/** A name, a class or an id, as in `span.up`. Rules that depend on an element's surroundings are not followed. */
const SIMPLE_SELECTOR = /^[a-z\d]*(?:[.#][\w-]+)?$/;

function declarationsOf(css: string): [property: string, value: string][] {
  return css.split(';').map((declaration) => {
    const [property, value = ''] = declaration.toLowerCase().split(':');
    return [property.trim(), value.replace('!important', '').trim()];
  });
}

export class StyleSheet {
  private readonly rules = new Map<string, Map<string, string>>();

  add(css: string): void {
    let depth = 0;
    let selectors = '';
    // Rules inside another, such as those for print or for small screens, are passed over.
    for (const piece of css.replace(/\/\*.*?(?:\*\/|$)|<!--|-->/gs, '').split(/(?<=[{}])/)) {
      if (piece.endsWith('{') && depth++ === 0) selectors = piece.slice(piece.lastIndexOf(';') + 1, -1);
      if (!piece.endsWith('}') || depth === 0 || --depth > 0) continue;
      const declarations = declarationsOf(piece.slice(0, -1));
      for (const selector of selectors
        .toLowerCase()
        .split(',')
        .map((own) => own.trim())) {
        if (selector && SIMPLE_SELECTOR.test(selector))
          this.rules.set(selector, new Map([...(this.rules.get(selector) ?? []), ...declarations]));
      }
    }
  }

  /** The properties that the sheet and the element's own style set. */
  styleOf(name: string, { class: classes = '', id, style = '' }: Attributes): Map<string, string> {
    if (this.rules.size === 0) return new Map(style ? declarationsOf(style) : []);
    const marks = [...classes.split(/\s+/).map((own) => `.${own}`), `#${id}`].map((mark) => mark.toLowerCase());
    const selectors = [name, ...marks.flatMap((mark) => [mark, name + mark])];
    return new Map([
      ...selectors.flatMap((selector) => [...(this.rules.get(selector) ?? [])]),
      ...declarationsOf(style),
    ]);
  }
}

/** What the style or the role of a `div` makes of it. */
const SHOWN_AS = new Map([
  ['table', 'table'],
  ['table-row', 'tr'],
  ['row', 'tr'],
  ['table-cell', 'td'],
  ['cell', 'td'],
  ['columnheader', 'th'],
  ['rowheader', 'th'],
  ['inline', 'span'],
]);

export function shownAs(name: string, { role = '' }: Attributes, style: Map<string, string>): string {
  return (name === 'div' && (SHOWN_AS.get(role) ?? SHOWN_AS.get(style.get('display') ?? ''))) || name;
}

function scriptOf(name: string, style: Map<string, string>): Script {
  if (name !== 'sup' && name !== 'sub' && !/^(?:span|font|a|i|b|em|small)$/.test(name)) return undefined;
  const alignment = style.get('vertical-align') ?? { sup: 'super', sub: 'sub' }[name as 'sup'];
  if (name === 'sup' || alignment === 'super') return 'raised';
  if (name === 'sub' || alignment === 'sub') return 'lowered';
  // Word moves smaller text up by a distance.
  const isMovedUp = style.get('position') === 'relative' && style.get('top')?.startsWith('-');
  return style.has('font-size') && (isMovedUp || Number.parseFloat(alignment ?? '') > 0) ? 'raised' : undefined;
}

export function lookOf(name: string, attributes: Attributes, style: Map<string, string>, around: Look): Look {
  const isHidden =
    attributes.hidden !== undefined ||
    style.get('display') === 'none' ||
    style.get('visibility') === 'hidden' ||
    style.get('mso-hide') === 'all' ||
    /^0[a-z]*$/.test(style.get('opacity') ?? '') ||
    (/^(?:span|font)$/.test(name) && /^(?:0[a-z]*|1p[xt])$/.test(style.get('font-size') ?? ''));
  const isStruck = (style.get('text-decoration') ?? style.get('text-decoration-line'))?.includes('line-through');
  const alignment =
    style.get('text-align') ?? attributes.align?.toLowerCase() ?? (name === 'center' ? name : undefined);
  return {
    absent:
      around.absent ||
      ABSENT.has(name) ||
      isHidden ||
      isStruck ||
      name === 'mjx-math' ||
      DRAWN_FORMULA.test(attributes.class ?? ''),
    script: scriptOf(name, style) ?? around.script,
    font: (style.get('font-family') ?? attributes.face)?.replace(/["']/g, '') ?? around.font,
    centred: alignment === undefined ? around.centred : alignment === 'center',
    preformatted: around.preformatted || name === 'pre' || style.get('white-space')?.startsWith('pre'),
  };
}
