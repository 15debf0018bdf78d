// A run or a paragraph has the settings of its style, and of the styles that this is based on, unless it has its own.
import { child, children, flag, setting, type XmlElement } from '../xml.js';

/** A longer chain of styles is taken for a cycle. */
const MAX_CHAIN = 100;
/** In half points. */
const TINY = 10;

/** How a run of text is set. `size` and `position` are in half points. */
export interface Look {
  /** Hidden or struck out. */
  absent: boolean;
  alignment: string | undefined;
  position: number;
  size: number;
  font: string;
}

function first<Value>(
  layers: (XmlElement | undefined)[],
  read: (layer: XmlElement | undefined) => Value | undefined,
): Value | undefined {
  return layers.reduce<Value | undefined>((found, layer) => found ?? read(layer), undefined);
}

export class Styles {
  private readonly styles: Map<string | undefined, XmlElement>;
  private readonly chains = new Map<string | undefined, XmlElement[]>();
  private readonly defaults: XmlElement | undefined;
  private readonly normal: string | undefined;

  constructor(sheet: XmlElement | undefined) {
    const all = children(sheet, 'style');
    this.styles = new Map(all.map((style) => [style.attributes.styleid ?? '', style]));
    this.defaults = child(sheet, 'docdefaults', 'rprdefault', 'rpr');
    this.normal = all.find(
      ({ attributes }) => attributes.type === 'paragraph' && /^(?:1|true)$/.test(attributes.default ?? ''),
    )?.attributes.styleid;
  }

  /** A paragraph's style, and then those that it is based on. */
  ofParagraph(properties: XmlElement | undefined): XmlElement[] {
    return this.chainOf(setting(properties, 'pstyle') ?? this.normal);
  }

  paragraphSetting(properties: XmlElement | undefined, ...path: string[]): string | undefined {
    return (
      setting(properties, ...path) ?? first(this.ofParagraph(properties), (style) => setting(style, 'ppr', ...path))
    );
  }

  lookOf(own: XmlElement | undefined, paragraph: XmlElement | undefined): Look {
    const [ofRun, ofParagraph] = [this.chainOf(setting(own, 'rstyle')), this.ofParagraph(paragraph)].map((chain) =>
      chain.map((style) => child(style, 'rpr')),
    );
    const layers = [own, ...ofRun, ...ofParagraph, this.defaults];
    const read = (name: string): string | undefined => first(layers, (layer) => setting(layer, name));
    // What both styles switch on, the one switches off again.
    const isOn = (name: string): boolean =>
      flag(own, name) ??
      Boolean(first(ofRun, (layer) => flag(layer, name))) !== Boolean(first(ofParagraph, (layer) => flag(layer, name)));
    const size = Number.parseFloat(read('sz') ?? '20');
    // Sites that offer documents scatter such text through them.
    const isUnseen = size <= TINY && read('color')?.toUpperCase() === 'FFFFFF';
    return {
      absent: isOn('vanish') || isOn('strike') || isOn('dstrike') || isUnseen,
      alignment: read('vertalign'),
      position: Number.parseFloat(read('position') ?? '0'),
      size,
      font:
        first(
          layers,
          (layer) => child(layer, 'rfonts')?.attributes.ascii ?? child(layer, 'rfonts')?.attributes.asciitheme,
        ) ?? '',
    };
  }

  private chainOf(id: string | undefined): XmlElement[] {
    const known = this.chains.get(id);
    if (known) return known;
    const chain: XmlElement[] = [];
    for (
      let style = this.styles.get(id);
      style && chain.length < MAX_CHAIN;
      style = this.styles.get(setting(style, 'basedon'))
    )
      chain.push(style);
    this.chains.set(id, chain);
    return chain;
  }
}
