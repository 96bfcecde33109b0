// Answers with a file to save.
import { StreamableFile } from '@nestjs/common';
import { Readable } from 'node:stream';

/** A file that is given in parts is never joined in memory. */
export function download(
  name: string,
  bytes: Uint8Array | Uint8Array[],
  type = 'application/octet-stream',
): StreamableFile {
  const options = { type, disposition: `attachment; filename="${name}"` };
  if (!Array.isArray(bytes)) return new StreamableFile(bytes, options);
  const length = bytes.reduce((sum, part) => sum + part.length, 0);
  return new StreamableFile(Readable.from(bytes), { ...options, length });
}

export function downloadCsv(name: string, text: string): StreamableFile {
  return download(`${name}.csv`, Buffer.from(text), 'text/csv; charset=utf-8');
}
