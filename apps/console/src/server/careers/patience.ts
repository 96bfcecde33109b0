// How long anything waits for the logbook, which may itself be waiting for a locked database.

export const LOGBOOK_PATIENCE_MS = 1000;

/** The work's answer, or undefined if it takes longer than that. The work goes on regardless. */
export function inTime<T>(work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), LOGBOOK_PATIENCE_MS).unref();
    work.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}
