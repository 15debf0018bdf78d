// Models and dictionaries on disk.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { parseDictionary, type WordEntry } from '../lexicon/dictionary.js';
import { decodeModel, encodeModel, type Model } from '../model/file.js';
import { assertOptions } from '../segment/options.js';
import { assertString } from '../text/errors.js';
import { readBytes, readText, type TextOptions, writeAtomically } from './files.js';

/** A path inside the installed package. */
export function packagePath(...parts: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve('qieci/package.json')), ...parts);
}

/** Opens a model file, or a model that ships with the package by its name, such as `default`. */
export function loadModel(nameOrPath: string): Model {
  assertString(nameOrPath, 'the name or path of a model');
  const shipped = /^[\w-]+$/.test(nameOrPath) && packagePath('models', `${nameOrPath}.qieci`);
  return decodeModel(readBytes(shipped && existsSync(shipped) ? shipped : nameOrPath), nameOrPath);
}

/** Writes a model file. If that fails, a file already there is left as it was. */
export function saveModel(path: string, model: Model): void {
  assertString(path, 'path');
  writeAtomically(path, encodeModel(model));
}

/** Reads a dictionary file, for `words` or `preferredWords`. */
export function loadDictionary(path: string, options: TextOptions = {}): WordEntry[] {
  assertString(path, 'path');
  assertOptions(options, ['encoding', 'encodingOption']);
  return parseDictionary(readText(path, { encodingOption: 'the encoding option', ...options }), path);
}
