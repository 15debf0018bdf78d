/** A registered symbol, because the modules that hold the models are built apart from the code that opens them. */
const SHIPPED = /* @__PURE__ */ Symbol.for('qieci.shipped');

/** Spares bytes that came inside the package's own code their checksum, which would be a tenth of start-up. */
export function asShipped(bytes: Uint8Array): Uint8Array {
  return Object.defineProperty(bytes, SHIPPED, { value: true });
}

export function isShipped(bytes: Uint8Array): boolean {
  return SHIPPED in bytes;
}
