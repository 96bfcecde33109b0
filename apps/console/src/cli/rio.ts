// `podbay rio decode`: what a RIO board said, from a capture of its serial line or as it speaks.
import { InputError, isRioReport, RioDecoder } from '@podbay/formats';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { describeFailure } from './failure';
import { printJsonLines } from './output';

export async function decodeCapture(file: string): Promise<void> {
  const decoder = new RioDecoder();
  for await (const bytes of chunksOf(file)) {
    printJsonLines(decoder.read(bytes).filter(isRioReport));
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
  }
  const { skippedBytes } = decoder;
  if (skippedBytes > 0) console.error(`podbay: bytes skipped as noise: ${skippedBytes}`);
}

async function* chunksOf(file: string): AsyncIterable<Uint8Array> {
  try {
    yield* file === '-' ? process.stdin : createReadStream(file);
  } catch (error) {
    throw new InputError(describeFailure(error, file));
  }
}
