// Answers with a file to save.
import { StreamableFile } from '@nestjs/common';

export function download(
  name: string,
  bytes: Uint8Array,
  type = 'application/octet-stream',
): StreamableFile {
  return new StreamableFile(bytes, { type, disposition: `attachment; filename="${name}"` });
}

export function downloadCsv(name: string, text: string): StreamableFile {
  return download(`${name}.csv`, Buffer.from(text), 'text/csv; charset=utf-8');
}
