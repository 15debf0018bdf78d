/** What `#models/NAME` exports: a function that gives the bytes of models/NAME.qieci, read on the first call. */
export default function bytes(): Uint8Array;
