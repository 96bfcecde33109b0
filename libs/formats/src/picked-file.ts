// A file that somebody has picked or dropped in a browser. Its size is known before it is read.
import { InputError } from './input-error';
import { formatLimit } from './text';

/** As much of a browser's `Blob` as this needs. */
interface PickedFile {
  size: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

/** @throws InputError */
export function assertSize({ size }: PickedFile, file: string, limitBytes: number): void {
  if (size <= limitBytes) return;
  throw new InputError(`this is too large: the limit is ${formatLimit(limitBytes)}`, { file });
}

/** @throws InputError for one that is over the limit, before any of it is read. */
export async function readPicked(
  picked: PickedFile,
  file: string,
  limitBytes: number,
): Promise<Uint8Array<ArrayBuffer>> {
  assertSize(picked, file, limitBytes);
  return new Uint8Array(await picked.arrayBuffer());
}
