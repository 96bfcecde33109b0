// How a journal's records are framed, so that one can be told from damage, and the next one found.
// Each is its length, that length inverted, and its checksum, in four bytes each, then its bytes.

const HEADER_BYTES = 12;

export interface FoundRecord {
  bytes: Uint8Array;
  /** Where it ends in the journal. */
  end: number;
  /** Whether something unreadable lies between it and the last one. */
  isAfterGap: boolean;
}

export function journalRecord(bytes: Uint8Array): Uint8Array {
  const record = new Uint8Array(HEADER_BYTES + bytes.length);
  putWord(record, 0, bytes.length);
  putWord(record, 4, ~bytes.length);
  putWord(record, 8, checksumOf(bytes));
  record.set(bytes, HEADER_BYTES);
  return record;
}

/** Every record that is whole, wherever it lies. */
export function* findRecords(journal: Uint8Array): Generator<FoundRecord> {
  const view = new DataView(journal.buffer, journal.byteOffset, journal.length);
  let lastEnd = 0;
  for (let start = 0; start + HEADER_BYTES < journal.length;) {
    const length = view.getInt32(start, true);
    const end = start + HEADER_BYTES + length;
    if (length <= 0 || end > journal.length || view.getInt32(start + 4, true) !== ~length) {
      start++;
      continue;
    }
    const bytes = journal.subarray(start + HEADER_BYTES, end);
    if (view.getInt32(start + 8, true) === checksumOf(bytes)) {
      yield { bytes, end, isAfterGap: start > lastEnd };
      lastEnd = end;
    }
    start = end;
  }
}

/** The low byte first. A `DataView` would cost more than all the rest of a small record. */
function putWord(bytes: Uint8Array, at: number, word: number): void {
  for (let index = 0; index < 4; index++) bytes[at + index] = word >> (8 * index);
}

/** FNV-1a, which any one changed byte changes. */
function checksumOf(bytes: Uint8Array): number {
  let hash = 0x811c9dc5 | 0;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash;
}
