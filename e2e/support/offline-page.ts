// Takes an offline page apart, to see what it holds.

export function blockIn(page: string, id: 'billing' | 'player' | 'spool'): Buffer {
  const [, base64] = new RegExp(`id="${id}">([^<]*)<`).exec(page) ?? [];
  return Buffer.from(base64, 'base64');
}
