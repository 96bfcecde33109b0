// Tells a failure of the disk or the database, which will pass or be mended, from any other error.

export type StorageFault = 'locked' | 'unwritable' | 'corrupt';

/** SQLite's codes and the operating system's. The first that fits counts. */
const CODES: [RegExp, StorageFault][] = [
  [/^SQLITE_(BUSY|LOCKED)/, 'locked'],
  [/^SQLITE_(CORRUPT|NOTADB|IOERR_(SHORT_)?READ|IOERR_CORRUPTFS)/, 'corrupt'],
  [/^SQLITE_(FULL|IOERR|READONLY|CANTOPEN)/, 'unwritable'],
  [/^E(NOSPC|DQUOT|FBIG|ROFS|IO)$/, 'unwritable'],
];

/** For the operator. */
export const FAULT_WORDS: Record<StorageFault, { cause: string; remedy: string }> = {
  locked: {
    cause: 'Another program has locked the database.',
    remedy: 'Close whatever has podbay.db open.',
  },
  unwritable: {
    cause: 'The disk is full, or refuses to be written to.',
    remedy: 'Free some space on it, and leave the console running.',
  },
  corrupt: {
    cause: 'The database is corrupt.',
    remedy: 'Have an admin restore a backup.',
  },
};

/** Prisma wraps its driver's error, which wraps SQLite's. */
interface Wrapped {
  code?: unknown;
  originalCode?: unknown;
  cause?: unknown;
  meta?: { driverAdapterError?: unknown };
}

export function storageFaultOf(error: unknown): StorageFault | undefined {
  if (typeof error !== 'object' || error === null) return undefined;
  const { code, originalCode = code, cause, meta } = error as Wrapped;
  const [, fault] = CODES.find(([pattern]) => pattern.test(String(originalCode))) ?? [];
  return fault ?? storageFaultOf(meta?.driverAdapterError ?? cause);
}

export function isStorageFault(error: unknown): boolean {
  return storageFaultOf(error) !== undefined;
}

/** The operating system refused, as for a file's owner. That says nothing of what the file holds. */
export function isFileError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && 'syscall' in error;
}

/** For a `catch` after work that can be done without. The fault has raised its own alarm. */
export function unlessStorageFault(error: unknown): undefined {
  if (!isStorageFault(error)) throw error;
}
