// Packs a recording as MCAP. Each block is one message in a chunk of its own, so that any
// MCAP tool can list the file, and a cut costs one block at most.
import { McapWriter, TempBuffer } from '@mcap/core';
import { gzipSync, strToU8 } from 'fflate';
import { TICKS_PER_SECOND } from '../wire/packets';
import { BlockPacker } from './packed-blocks';
import { MCAP_NAMES, SPOOL_VERSION, type PackedRecording, type Recording } from './spool';

/** @throws InputError when a block cannot be decoded. */
export async function writeSpool({ files, blocks }: Recording): Promise<Uint8Array> {
  const packer = new BlockPacker();
  for (const block of blocks) packer.addBlock(block);
  return wrapSpool({ files, blocks: packer.blocks() });
}

/** For a caller that cannot be held up: it packs as it goes, and brings a `gzip` on other threads. */
export async function wrapSpool(
  { files, blocks }: PackedRecording,
  gzip: (bytes: Uint8Array) => Uint8Array | Promise<Uint8Array> = gzipUndated,
): Promise<Uint8Array> {
  const buffer = new TempBuffer();
  const writer = new McapWriter({ writable: buffer, chunkSize: 1, useMessageIndex: false });
  const attach = (name: string, mediaType: string, data: Uint8Array): Promise<void> =>
    writer.addAttachment({ name, mediaType, data, logTime: 0n, createTime: 0n });

  await writer.start({ profile: MCAP_NAMES.profile, library: 'podbay' });
  await writer.addMetadata({
    name: MCAP_NAMES.metadata,
    metadata: new Map([['formatVersion', String(SPOOL_VERSION)]]),
  });
  await attach(MCAP_NAMES.egg, 'text/plain', strToU8(files.egg));
  await attach(
    MCAP_NAMES.content,
    'application/gzip',
    await gzip(strToU8(JSON.stringify(files.content))),
  );

  const channelId = await writer.registerChannel({
    topic: MCAP_NAMES.topic,
    messageEncoding: 'podbay.blocks',
    schemaId: 0,
    metadata: new Map(),
  });
  for (const [sequence, { startTick, data }] of blocks.entries()) {
    const logTime = BigInt(Math.round((startTick * 1e9) / TICKS_PER_SECOND));
    await writer.addMessage({ channelId, sequence, logTime, publishTime: logTime, data });
  }
  await writer.end();
  return buffer.get();
}

/** With no date in it, so that one recording always gives the same bytes. */
function gzipUndated(bytes: Uint8Array): Uint8Array {
  return gzipSync(bytes, { mtime: 0 });
}
