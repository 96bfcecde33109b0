// Takes an offline page apart, to see what it holds.

/** `id` is `billing`, `player`, `spool`, `decoders` or an asset's hash. */
export function blockIn(page: string, id: string): Buffer {
  const [, base64] = new RegExp(`id="${id}">([^<]*)<`).exec(page) ?? [];
  return Buffer.from(base64, 'base64');
}
