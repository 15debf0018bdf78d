// Follows a page's drawing operators to find each glyph and line. pdf.js's own text content would not do: it runs the
// cells of a table together, and does not tell a watermark or the invisible text of OCR from the rest.
import {
  type Box,
  boundsOf,
  contains,
  type Glyph,
  type Ink,
  intersection,
  middleOf,
  type Speck,
  type Stroke,
} from '../../layout/page.js';
import {
  apply,
  edgesOf,
  interleave,
  type Matrix,
  type Operators,
  type Outline,
  outlinesOf,
  rectangle,
  rulesOfFill,
  spineOf,
} from './paths.js';
import { type Font, inGbkFont, type Shown } from './shown.js';
import { speckOf } from './stencils.js';

// biome-ignore lint/suspicious/noExplicitAny: each operator has operands of its own types
type Operands = any[];

const IDENTITY = [1, 0, 0, 1, 0, 0];
const UNIT_SQUARE = rectangle([0, 0, 1, 1]);
/** The text rendering modes that paint nothing, and the one that paints only outlines. */
const [INVISIBLE, CLIP_ONLY, OUTLINED] = [3, 7, 1];
/** From 0 for black to 1 for white. */
const [BLACK, FAINT, WHITE] = [0.1, 0.6, 0.97];
/** In points. */
const GLYPH_SIZE = 18;
/** More specks or shades than this are a drawing. */
const MAX_SHAPES = 2000;

const START = {
  matrix: IDENTITY as Matrix,
  font: {} as Font,
  size: 0,
  charSpacing: 0,
  wordSpacing: 0,
  stretch: 1,
  leading: 0,
  rise: 0,
  mode: 0,
  fillLightness: 0,
  strokeLightness: 0,
  opacity: 1,
  /** Nothing shows outside it. */
  clip: { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity } as Box,
};

function multiply(m: Matrix, n: Matrix): Matrix {
  const { x, y } = apply(m, n[4], n[5]);
  return [
    m[0] * n[0] + m[2] * n[1],
    m[1] * n[0] + m[3] * n[1],
    m[0] * n[2] + m[2] * n[3],
    m[1] * n[2] + m[3] * n[3],
    x,
    y,
  ];
}

/** pdf.js 4 gives red, green and blue, and later releases `#rrggbb`. */
function lightnessOf(colour: Operands): number {
  const channel = (at: number): number =>
    typeof colour[0] === 'string' ? Number.parseInt(colour[0].slice(1 + 2 * at, 3 + 2 * at), 16) : colour[at];
  return (0.3 * channel(0) + 0.59 * channel(1) + 0.11 * channel(2)) / 255;
}

/** In place of a font that is not there, pdf.js uses Helvetica, in which the codes of Chinese come out as controls. */
function isLost(font: Font, items: Shown[]): boolean {
  if (font.loadedName === undefined) return true;
  const isControl = (item: Shown): boolean =>
    typeof item !== 'number' && item.unicode < ' ' && item.unicode.trim() !== '';
  return font.name === 'Helvetica' && new Set(items.filter(isControl)).size > 1;
}

function isGlyphSized({ left, top, right, bottom }: Box): boolean {
  const extent = Math.max(right - left, bottom - top);
  return extent > 2 && extent < GLYPH_SIZE;
}

export class Painter {
  readonly glyphs: Glyph[] = [];
  readonly strokes: Stroke[] = [];
  readonly specks: Speck[] = [];
  /** Text was shown in a font that could not be loaded. */
  lostText = false;
  private state: typeof START;
  private readonly saved: (typeof START)[] = [];
  private lineMatrix: Matrix = IDENTITY;
  /** How far the text has gone from the start of its line. */
  private pen = { x: 0, y: 0 };
  private path: Outline[] = [];
  /** The path is to limit what shows, once it has been painted. */
  private clips = false;
  /** The filled areas, on which white text shows. */
  private readonly shades: Box[] = [];
  /** The tags of the open marked content. */
  private readonly tags: string[] = [];

  constructor(
    private readonly OPS: Operators,
    view: Matrix,
    /** Finds a font or a picture by the name that pdf.js gave it. */
    private readonly objectOf: (id: string) => object | undefined,
  ) {
    this.state = { ...START, matrix: view };
  }

  run(operator: number, operands: Operands): void {
    if (!this.setState(operator, operands) && !this.runText(operator, operands)) this.draw(operator, operands);
  }

  private setState(operator: number, operands: Operands): boolean {
    const { OPS, state } = this;
    if (operator === OPS.save) this.saved.push({ ...state });
    else if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) this.state = this.saved.pop() ?? state;
    else if (operator === OPS.transform) state.matrix = multiply(state.matrix, operands);
    else if (operator === OPS.paintFormXObjectBegin) {
      this.saved.push({ ...state });
      state.matrix = multiply(state.matrix, operands[0] ?? IDENTITY);
    } else if (operator === OPS.setFillRGBColor) state.fillLightness = lightnessOf(operands);
    else if (operator === OPS.setFillColorN) state.fillLightness = 0;
    else if (operator === OPS.setStrokeRGBColor) state.strokeLightness = lightnessOf(operands);
    else if (operator === OPS.setGState) {
      for (const [key, value] of operands[0]) {
        if (key === 'ca') state.opacity = value;
        if (key === 'Font') this.runText(OPS.setFont, value);
      }
    } else if (operator === OPS.beginMarkedContent || operator === OPS.beginMarkedContentProps) {
      this.tags.push(operands[0]?.name ?? operands[0]);
    } else if (operator === OPS.endMarkedContent) this.tags.pop();
    else return false;
    return true;
  }

  private runText(operator: number, operands: Operands): boolean {
    const { OPS, state } = this;
    if (operator === OPS.showText) this.show(operands[0]);
    else if (operator === OPS.beginText) this.startLine(IDENTITY);
    else if (operator === OPS.setTextMatrix) this.startLine(operands.length === 1 ? operands[0] : operands);
    else if (operator === OPS.moveText || operator === OPS.setLeadingMoveText) {
      if (operator === OPS.setLeadingMoveText) state.leading = -operands[1];
      this.startLine(multiply(this.lineMatrix, [1, 0, 0, 1, operands[0], operands[1]]));
    } else if (operator === OPS.nextLine) this.runText(OPS.moveText, [0, -state.leading]);
    else if (operator === OPS.setFont) [state.font, state.size] = [this.objectOf(operands[0]) ?? {}, operands[1]];
    else if (operator === OPS.setCharSpacing) state.charSpacing = operands[0];
    else if (operator === OPS.setWordSpacing) state.wordSpacing = operands[0];
    else if (operator === OPS.setHScale) state.stretch = operands[0] / 100;
    else if (operator === OPS.setLeading) state.leading = operands[0];
    else if (operator === OPS.setTextRise) state.rise = operands[0];
    else if (operator === OPS.setTextRenderingMode) state.mode = operands[0];
    else return false;
    return true;
  }

  private draw(operator: number, operands: Operands): void {
    const { OPS, state } = this;
    if (operator === OPS.constructPath) {
      // From pdf.js 5, the operator that paints a path comes with it.
      const [first, second] = operands;
      const isPainted = typeof first === 'number';
      const path = isPainted ? (second[0] ?? []) : interleave(OPS, first, second);
      this.path = this.path.concat(outlinesOf(path, state.matrix));
      if (isPainted) this.draw(first, []);
    } else if (operator === OPS.clip || operator === OPS.eoClip) this.clips = true;
    else if (operator >= OPS.stroke && operator <= OPS.endPath) {
      if (this.clips && this.path.length > 0) state.clip = intersection(state.clip, boundsOf(this.path.flat()));
      this.clips = false;
      const isFilled = operator === OPS.fill || operator === OPS.eoFill;
      if (operator !== OPS.endPath && (isFilled ? state.fillLightness : state.strokeLightness) < WHITE) {
        for (const stroke of isFilled ? rulesOfFill(this.path) : this.path.flatMap(edgesOf)) this.strokes.push(stroke);
        if (operator !== OPS.stroke && this.path.length > 0) this.addShape(boundsOf(this.path.flat()));
      }
      this.path = [];
    } else if (operator >= OPS.paintImageMaskXObject && operator <= OPS.paintSolidColorImageMask) {
      const [outline] = outlinesOf(UNIT_SQUARE, state.matrix);
      const box = boundsOf(outline);
      const stencil = operator === OPS.paintImageMaskXObject && isGlyphSized(box) ? operands[0] : undefined;
      const speck =
        stencil &&
        speckOf(typeof stencil.data === 'string' ? (this.objectOf(stencil.data) ?? {}) : stencil, state.matrix);
      if (!speck) this.strokes.push(...spineOf(outline));
      this.addShape(speck ?? box);
    }
  }

  private addShape(box: Speck): void {
    const [width, height] = [box.right - box.left, box.bottom - box.top];
    if (isGlyphSized(box) && this.specks.length < MAX_SHAPES) this.specks.push(box);
    else if (Math.min(width, height) > GLYPH_SIZE / 3 && this.shades.length < MAX_SHAPES) this.shades.push(box);
  }

  private startLine(matrix: Matrix): void {
    this.lineMatrix = matrix;
    this.pen = { x: 0, y: 0 };
  }

  private inkOf(matrix: Matrix): Ink {
    const { font, mode, opacity, size, stretch, fillLightness, strokeLightness } = this.state;
    const lightness = mode === OUTLINED ? strokeLightness : fillLightness;
    const start = apply(matrix, this.pen.x, 0);
    const isReversed = lightness >= WHITE && this.shades.some((box) => contains(box, start));
    const turn = (Math.atan2(matrix[1] * size * stretch, matrix[0] * size * stretch) * 2) / Math.PI + 4;
    return {
      font: font.name || (font.loadedName ?? ''),
      // The lines of a scan are seldom quite level.
      turn: (Math.abs(turn - Math.round(turn)) < 0.06 ? Math.round(turn) : turn) % 4,
      faint: !isReversed && (1 - lightness) * opacity < 1 - FAINT,
      tinted: !isReversed && (1 - lightness) * opacity < 1 - BLACK,
      invisible: mode === INVISIBLE || mode === CLIP_ONLY || opacity === 0 || (lightness >= WHITE && !isReversed),
      artifact: this.tags.includes('Artifact'),
    };
  }

  private show(items: Shown[]): void {
    const { font, size, charSpacing, wordSpacing, stretch, rise } = this.state;
    this.lostText ||= isLost(font, items);
    const matrix = multiply(this.state.matrix, this.lineMatrix);
    const ink = this.inkOf(matrix);
    const along = Math.hypot(matrix[0], matrix[1]);
    // Some fonts are drawn flat and stretched upright, so the lesser scale is the size.
    const height = Math.abs(size) * Math.min(along, Math.abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]) / along);
    for (const item of inGbkFont(items, font)) {
      const isStep = typeof item === 'number';
      const advance = isStep ? (-item * size) / 1000 : item.width * size * (font.fontMatrix?.[0] ?? 0.001);
      const spacing = isStep ? 0 : charSpacing + (item.isSpace ? wordSpacing : 0);
      if (!isStep && height > 0) {
        const { x, y } = font.vertical
          ? apply(matrix, -advance / 2, this.pen.y - size * 0.88)
          : apply(matrix, this.pen.x, rise);
        const width = Math.abs(advance * stretch * along);
        // A font of pictures may have any scale, which only its widths give away.
        const isOffScale = font.isType3Font && (width > height * 2 || width < height / 10) && width > 0;
        const glyphSize = isOffScale ? width * (item.unicode < '\u2000' ? 2 : 1) : height;
        const glyph = { text: item.unicode, x, y, width, size: glyphSize, ink };
        // What overflows a cell of fixed height is cut off, and would run into the next row.
        if (contains(this.state.clip, middleOf(glyph), glyphSize / 4)) this.glyphs.push(glyph);
      }
      if (font.vertical) this.pen.y += (isStep ? advance : -size) + spacing;
      else this.pen.x += (advance + spacing) * stretch;
    }
  }
}
