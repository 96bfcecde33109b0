// The printer station's side: it prints the job in its orders through the kiosk, and says what came of it.
import { MAX_PRINT_FAULT_LENGTH, type PrintOutcome, type Sheets } from '@podbay/formats';
import { watch } from 'vue';
import { kioskBridge, type KioskBridge } from './kiosk';
import { UnreachableError } from './request';
import type { StationPage } from './station-page';

/** Resolves once printing the page would print these, with what takes them away again. */
export type LayOut = (sheets: Sheets) => Promise<() => void>;
type Station = Pick<StationPage, 'status' | 'solo' | 'request'>;

export const RETRY_MS = 2000;
/** So that one job that hangs does not hold up the rest of the day's. */
export const KIOSK_PATIENCE_MS = 120_000;

const NO_KIOSK =
  'Its page is in an ordinary browser, which cannot print unasked. Start it with "podbay kiosk"';

const delay = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export function keepPrinting(station: Station, layOut: LayOut): void {
  let queue = Promise.resolve();
  watch(
    () => dueJobOf(station),
    (id) => {
      if (id !== undefined) queue = queue.then(() => new Job(station, id).run(layOut));
    },
    { immediate: true },
  );
}

/** Printing holds the page still for a moment, so it waits for a pilot to land. */
function dueJobOf({ status, solo }: Station): number | undefined {
  const { online, orders } = status.value;
  const { seats = [], state } = orders?.assignment ?? {};
  const isFlying = seats.length > 0 && (state === 'running' || state === 'paused');
  return online && !isFlying && !solo.value ? orders?.printJobId : undefined;
}

class Job {
  constructor(
    private readonly station: Station,
    private readonly id: number,
  ) {}

  async run(layOut: LayOut): Promise<void> {
    while (this.isDue) {
      const outcome = await this.print(layOut).catch((error: unknown) =>
        failureOf(error instanceof Error ? error.message : String(error)),
      );
      // A refusal means that the console has closed the job already.
      if (outcome) return this.call<undefined>('PUT', 'outcome', outcome).catch(() => undefined);
      await delay(RETRY_MS);
    }
  }

  private get isDue(): boolean {
    return dueJobOf(this.station) === this.id;
  }

  /** Null if the job could not be claimed, and so nothing was printed. */
  private async print(layOut: LayOut): Promise<PrintOutcome | null> {
    const kiosk = kioskBridge();
    if (!kiosk) return failureOf(NO_KIOSK);
    const sheets = await this.call<Sheets>('GET', 'sheets');
    const remove = await layOut(sheets);
    try {
      // Claimed last, so that a reload before then loses nothing.
      return this.isDue && (await this.claim()) ? await printOn(kiosk, sheets) : null;
    } finally {
      remove();
    }
  }

  private claim(): Promise<boolean> {
    return this.call('POST', 'claim').then(
      () => true,
      () => false,
    );
  }

  /** It waits for a console that is away. */
  private async call<T>(method: 'GET' | 'POST' | 'PUT', step: string, body?: object): Promise<T> {
    for (;;) {
      try {
        return await this.station.request<T>(method, `print-jobs/${this.id}/${step}`, body);
      } catch (error) {
        if (!(error instanceof UnreachableError)) throw error;
        await delay(RETRY_MS);
      }
    }
  }
}

function printOn(kiosk: KioskBridge, { paper }: Sheets): Promise<PrintOutcome> {
  return Promise.race([
    kiosk
      .print(paper)
      .then((result) => (result.isPrinted ? { fault: null } : failureOf(result.reason))),
    delay(KIOSK_PATIENCE_MS).then(() => failureOf('The kiosk did not answer')),
  ]);
}

function failureOf(reason: string): PrintOutcome {
  return { fault: reason.trim().slice(0, MAX_PRINT_FAULT_LENGTH) || 'The printing failed' };
}
