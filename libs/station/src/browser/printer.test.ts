import type { Orders, StationStatus } from '@podbay/formats';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { shallowRef } from 'vue';
import { UNCONNECTED } from '../station';
import type { PrintResult } from './kiosk';
import { keepPrinting, KIOSK_PATIENCE_MS, RETRY_MS } from './printer';
import { UnreachableError } from './request';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** `faults` are thrown once each, by the step of that name. */
function printer(result: Promise<PrintResult> | null, faults: Record<string, Error> = {}) {
  const steps: string[] = [];
  const status = shallowRef<StationStatus>(UNCONNECTED);
  const print = (paper: string) => (steps.push(`print ${paper}`), result);
  vi.stubGlobal('podbayKiosk', result && { print });
  async function request(_method: string, path: string, body?: { fault: string | null }) {
    const step = path.replace('print-jobs/', '');
    const fault = faults[step];
    Reflect.deleteProperty(faults, step);
    if (fault) throw fault;
    steps.push(body ? `${step} ${body.fault}` : step);
    return { paper: 'letter' };
  }
  keepPrinting({ status, solo: shallowRef(null), request: request as never }, async () => {
    steps.push('lay out');
    return () => steps.push('remove');
  });
  async function order(printJobId: number, assignment: object | null = null) {
    status.value = { ...UNCONNECTED, online: true, orders: { printJobId, assignment } as Orders };
    await vi.advanceTimersByTimeAsync(0);
  }
  return { steps, order };
}

const PRINTED = Promise.resolve<PrintResult>({ isPrinted: true });
const WHOLE_JOB = ['1/sheets', 'lay out', '1/claim', 'print letter', 'remove', '1/outcome null'];

it('prints once its pilot has landed, and once however often it is ordered', async () => {
  const { steps, order } = printer(PRINTED);
  await order(1, { seats: [0], state: 'running' });
  expect(steps).toEqual([]);
  await order(1, { seats: [0], state: 'finished' });
  await order(1);
  expect(steps).toEqual(WHOLE_JOB);
});

it('waits for a console that is away, without printing again', async () => {
  const away = new UnreachableError();
  const { steps, order } = printer(PRINTED, { '1/sheets': away, '1/outcome': away });
  await order(1);
  await vi.advanceTimersByTimeAsync(2 * RETRY_MS);
  expect(steps).toEqual(WHOLE_JOB);
});

it('prints nothing while its claim is refused', async () => {
  const { steps, order } = printer(PRINTED, { '1/claim': new Error('The database is locked.') });
  await order(1);
  expect(steps).toEqual(['1/sheets', 'lay out', 'remove']);
  await vi.advanceTimersByTimeAsync(RETRY_MS);
  expect(steps.slice(3)).toEqual(WHOLE_JOB);
});

it.each([
  ['podbay kiosk', null],
  ['No printer', Promise.resolve<PrintResult>({ isPrinted: false, reason: 'No printer' })],
  ['did not answer', new Promise<PrintResult>(() => undefined)],
])('reports a failure, and goes on to the next job: %s', async (words, result) => {
  const { steps, order } = printer(result);
  for (const id of [1, 2]) {
    await order(id);
    await vi.advanceTimersByTimeAsync(KIOSK_PATIENCE_MS);
    expect(steps.at(-1)).toMatch(new RegExp(`^${id}/outcome .*${words}`));
  }
});
