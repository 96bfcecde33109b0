// How long anything waits for the logbook, which may itself be waiting for a locked database.

const LOGBOOK_PATIENCE_MS = 1000;

/** Whether the work is done within that time. It goes on regardless. */
export function isDoneInTime(work: Promise<void>): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(false), LOGBOOK_PATIENCE_MS).unref();
    work.finally(() => clearTimeout(timer)).then(() => resolve(true), reject);
  });
}
