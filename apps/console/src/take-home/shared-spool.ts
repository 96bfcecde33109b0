// A spool that is fit to leave the venue. Its egg may hold stations' addresses, comments and pages
// of the venue's own, so it is given one that has only what the replay needs.
import { McapStreamReader, McapWriter, TempBuffer } from '@mcap/core';
import {
  Content,
  MCAP_NAMES,
  pilotsOf,
  readCatalog,
  readEgg,
  readSpool,
  writeEgg,
  type MissionFiles,
} from '@podbay/formats';

/**
 * The blocks are copied as they are, without being inflated, as far as any cut or damage.
 * @throws InputError
 */
export async function sharedSpoolOf(bytes: Uint8Array, file: string): Promise<Uint8Array> {
  const { files, blocks } = readSpool(bytes, file);
  const egg = Buffer.from(bareEggOf(files, file));
  const reader = new McapStreamReader({ validateCrcs: false });
  const buffer = new TempBuffer();
  const writer = new McapWriter({ writable: buffer, chunkSize: 1, useMessageIndex: false });
  let channelId: number | undefined;
  let blocksLeft = blocks.length;

  reader.append(bytes);
  for (let record = reader.nextRecord(); record; record = reader.nextRecord()) {
    if (record.type === 'Header') await writer.start(record);
    if (record.type === 'Metadata') await writer.addMetadata(record);
    if (record.type === 'Channel') channelId ??= await writer.registerChannel(record);
    if (record.type === 'Message') await writer.addMessage(record);
    if (record.type === 'Attachment') {
      await writer.addAttachment(
        record.name === MCAP_NAMES.egg ? { ...record, data: egg } : record,
      );
    }
    if (record.type === 'Message' && --blocksLeft === 0) break;
  }
  await writer.end();
  return buffer.get();
}

export function bareEggOf(files: MissionFiles, file: string): string {
  const { egg } = readEgg(files.egg, file, readCatalog(new Content(files.content)));
  const hosts = pilotsOf(egg).map((pilot, seat) => ({ ...pilot, address: `pod-${seat + 1}` }));
  return writeEgg({ ...egg, hosts, extras: [] });
}
