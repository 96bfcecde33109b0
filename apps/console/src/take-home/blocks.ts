// Bytes as they are written into an offline page.
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

export function dataBlock(id: string, bytes: Uint8Array): Buffer {
  const base64 = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('base64');
  return Buffer.from(
    `<script type="application/octet-stream" id="${id}">${base64}</script>\n`,
    'latin1',
  );
}

export async function packedBlock(id: string, bytes: Uint8Array, level = 6): Promise<Buffer> {
  return dataBlock(id, await promisify(gzip)(bytes, { level }));
}
