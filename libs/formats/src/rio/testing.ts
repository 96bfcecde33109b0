// Bytes as the protocols' tables write them.

export function bytesOf(hex: string): Uint8Array {
  return Uint8Array.from(hex.match(/\S+/g) ?? [], (pair) => parseInt(pair, 16));
}

export function hexOf(bytes: Iterable<number>): string {
  return Array.from(bytes, (byte) => byte.toString(16).toUpperCase().padStart(2, '0')).join(' ');
}
