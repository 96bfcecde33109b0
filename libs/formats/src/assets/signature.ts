// The bytes that a file begins with say what it is, whatever it is called.

/** Each character of `mark` stands for one byte. */
export function hasMark(bytes: Uint8Array, mark: string, offset = 0): boolean {
  return [...mark].every((character, at) => bytes[offset + at] === character.charCodeAt(0));
}
