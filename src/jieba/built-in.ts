// What stands for jieba's own files. Each is one comment line, so that a user's lines can be appended to it.

export const IDF_MARK = '# the weights that ship with qieci\n';

/** Stands for the default model. */
export const dict: Uint8Array = /* @__PURE__ */ new TextEncoder().encode('# the model that ships with qieci\n');
/** Stands for the shipped keyword weights. */
export const idf: Uint8Array = /* @__PURE__ */ new TextEncoder().encode(IDF_MARK);
