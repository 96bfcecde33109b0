// The files that commands are given.
import { decodeText, InputError } from '@podbay/formats';
import { readFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { describeFailure } from './failure';

export function readBytes(file: string): Uint8Array {
  try {
    return readFileSync(file);
  } catch (error) {
    throw new InputError(describeFailure(error, file));
  }
}

export function readText(file: string): string {
  return decodeText(readBytes(file), file);
}

export function writeBytes(file: string, bytes: Uint8Array): void {
  try {
    writeFileAtomic.sync(file, Buffer.from(bytes));
  } catch (error) {
    throw new InputError(`cannot write ${describeFailure(error, file)}`);
  }
}
