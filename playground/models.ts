import { createSegmenter, decodeModel, type Model } from 'qieci';
import { say } from './language.js';
import { MAX_MEGABYTES } from './read-file.js';

/** The user's own models, by file name. */
export const addedModels = new Map<string, Model>();

/** Returns a message for each file that is no segmentation model. */
export async function addModels(files: readonly File[]): Promise<string[]> {
  const problems: string[] = [];
  for (const file of files) {
    const { name, size } = file;
    try {
      if (size > MAX_MEGABYTES * 1e6) throw new Error(say([`over ${MAX_MEGABYTES} MB`, `超过 ${MAX_MEGABYTES} MB`]));
      const model = decodeModel(new Uint8Array(await file.arrayBuffer()), name);
      // This refuses a model for another task.
      createSegmenter({ model });
      addedModels.set(name, model);
    } catch (error) {
      problems.push(`${say([`Cannot add ${name}: `, `无法添加 ${name}：`])}${(error as Error).message}`);
    }
  }
  return problems;
}
