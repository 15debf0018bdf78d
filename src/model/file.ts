// The model file. All numbers are little-endian.
//
//     0   magic "QIECI\r\n\x1a"
//     8   format version
//     12  length of the file
//     16  checksum of everything from byte 20 on
//     20  length of the header
//     24  header: JSON in UTF-8
//         sections: arrays, each aligned to 8 bytes so that it is used in place
import { argumentError, assertString, QieciError } from '../base/errors.js';
import { shortTextOf } from '../base/utf8.js';
import { isShipped } from './shipped.js';

const FORMAT_VERSION = 1;

const MAGIC = [0x51, 0x49, 0x45, 0x43, 0x49, 0x0d, 0x0a, 0x1a];
const VERSION_AT = 8;
const LENGTH_AT = 12;
const CHECKSUM_AT = 16;
const HEADER_LENGTH_AT = 20;
const HEADER_AT = 24;
const ALIGNMENT = 8;

const ARRAY_TYPES = {
  int8: Int8Array,
  uint8: Uint8Array,
  int16: Int16Array,
  uint16: Uint16Array,
  int32: Int32Array,
  uint32: Uint32Array,
  float32: Float32Array,
};
type ArrayType = keyof typeof ARRAY_TYPES;
export type Section = Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array;

/** A source of training data, and the terms under which it was used. */
export interface DataCredit {
  name: string;
  terms: string;
}

/** What a model is and how it was made. */
export interface ModelCard {
  /** `segment`, for instance. */
  task: string;
  /** How it was trained: `crf` or `perceptron`, for instance. */
  algorithm: string;
  /** Names the features and the layout of the sections. A change to either needs a new name. */
  features: string;
  labels: string[];
  /** What was folded in the training text: any of `width`, `case` and `script`. */
  folding: string[];
  data: DataCredit[];
  /** Training options, and numbers that the decoder needs. */
  options: Record<string, unknown>;
}

export interface Model {
  card: ModelCard;
  sections: Record<string, Section>;
}

interface Header extends ModelCard {
  /** Offsets count from the end of the padded header. */
  sections: { name: string; type: ArrayType; offset: number; length: number }[];
}

function align(offset: number): number {
  return Math.ceil(offset / ALIGNMENT) * ALIGNMENT;
}

/** FNV-1a over 32-bit words, with a rotation so that high bits reach the low ones. */
function checksum(bytes: Uint8Array): number {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  let hash = 0x811c9dc5 | 0;
  for (let i = HEADER_LENGTH_AT / 4; i < words.length; i++) {
    hash = Math.imul(((hash << 5) | (hash >>> 27)) ^ words[i], 0x01000193);
  }
  return hash;
}

/**
 * The bytes of a model's file.
 *
 * @example decodeModel(encodeModel(train(parseCorpus('我 爱 北京')).model)).card.algorithm // 'crf'
 */
export function encodeModel(model: Model): Uint8Array {
  if (!model?.card || !model.sections) throw argumentError('model', 'a model, with its card and sections', model);
  const { card, sections } = model;
  let size = 0;
  const table = Object.entries(sections).map(([name, array]) => {
    const type = (Object.keys(ARRAY_TYPES) as ArrayType[]).find((key) => array instanceof ARRAY_TYPES[key]);
    if (!type) throw argumentError(`section ${name}`, 'a typed array', array);
    const offset = size;
    size = align(size + array.byteLength);
    return { name, type, offset, length: array.length };
  });
  const header = new TextEncoder().encode(JSON.stringify({ ...card, sections: table } satisfies Header));
  const sectionsAt = align(HEADER_AT + header.length);
  const bytes = new Uint8Array(sectionsAt + size);
  bytes.set(MAGIC);
  bytes.set(header, HEADER_AT);
  for (const { name, offset } of table) {
    const array = sections[name];
    bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), sectionsAt + offset);
  }
  const view = new DataView(bytes.buffer);
  view.setUint32(VERSION_AT, FORMAT_VERSION, true);
  view.setUint32(LENGTH_AT, bytes.length, true);
  view.setUint32(HEADER_LENGTH_AT, header.length, true);
  view.setInt32(CHECKSUM_AT, checksum(bytes), true);
  return bytes;
}

export function corruptModel(problem: string, name = 'the model'): QieciError {
  return new QieciError('MODEL_CORRUPT', `${name} is corrupt: ${problem}`);
}

function checkEnvelope(bytes: Uint8Array, view: DataView, name: string): void {
  if (bytes.length === 0 || MAGIC.some((byte, i) => i < bytes.length && bytes[i] !== byte)) {
    throw new QieciError('NOT_A_MODEL', `${name} is not a qieci model`);
  }
  const truncated = (): QieciError =>
    new QieciError('MODEL_TRUNCATED', `${name} is truncated after ${bytes.length} bytes: copy or download it again`);
  if (bytes.length < HEADER_AT) throw truncated();
  const version = view.getUint32(VERSION_AT, true);
  if (version > FORMAT_VERSION) {
    throw new QieciError(
      'MODEL_TOO_NEW',
      `${name} has format version ${version}, and this release reads up to ${FORMAT_VERSION}: upgrade qieci`,
    );
  }
  const length = view.getUint32(LENGTH_AT, true);
  if (bytes.length < length) throw truncated();
  if (version === 0 || bytes.length > length || length % ALIGNMENT !== 0) {
    throw corruptModel('its version or length is wrong', name);
  }
  if (!isShipped(bytes) && checksum(bytes) !== view.getInt32(CHECKSUM_AT, true))
    throw corruptModel('its checksum does not match', name);
}

/**
 * Opens a model file's bytes, which the model then shares. `name` appears in errors.
 *
 * @example createSegmenter({ model: decodeModel(await (await fetch('mine.qieci')).arrayBuffer()) })
 */
export function decodeModel(source: Uint8Array | ArrayBuffer, name = 'the model'): Model {
  assertString(name, 'name');
  if (!(ArrayBuffer.isView(source) && source.BYTES_PER_ELEMENT === 1) && !(source instanceof ArrayBuffer)) {
    throw argumentError(name, 'the bytes of a model file', source);
  }
  const bytes = ArrayBuffer.isView(source) && source.byteOffset % ALIGNMENT === 0 ? source : new Uint8Array(source);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  checkEnvelope(bytes, view, name);
  try {
    const headerEnd = HEADER_AT + view.getUint32(HEADER_LENGTH_AT, true);
    const header: Header = JSON.parse(shortTextOf(bytes.subarray(HEADER_AT, headerEnd)));
    const { sections: table, ...card } = header;
    const sections: Record<string, Section> = {};
    for (const { name: sectionName, type, offset, length } of table) {
      const start = align(headerEnd) + offset;
      const arrayType = ARRAY_TYPES[type];
      if (offset < 0 || start + length * arrayType.BYTES_PER_ELEMENT > bytes.length) throw new RangeError(sectionName);
      sections[sectionName] = new arrayType(bytes.buffer as ArrayBuffer, bytes.byteOffset + start, length);
    }
    return { card, sections };
  } catch {
    throw corruptModel('its header does not describe its contents', name);
  }
}
