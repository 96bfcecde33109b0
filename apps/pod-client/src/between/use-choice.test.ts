import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { effectScope, shallowRef } from 'vue';
import { EGG_WAIT_MS, SETTLE_MS, useChoice, type Choice, type Choosing } from './use-choice';

const WARDEN: Choice = { vehicle: 'warden', experience: 'novice' };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function open(refusal?: string) {
  const [egg, sent, scope] = [shallowRef(WARDEN), [] as Choice[], effectScope()];
  const send = async (choice: Choice) => {
    sent.push(choice);
    if (refusal) throw new Error(refusal);
  };
  const amend = async (change: Partial<Choice>) => {
    egg.value = { ...egg.value, ...change };
    await vi.advanceTimersByTimeAsync(0);
  };
  const choosing = scope.run(() => useChoice(() => egg.value, send)) as Choosing;
  return { sent, amend, scope, ...choosing };
}

it('shows each step at once, and sends only the one that the pilot stops at', async () => {
  const { browse, shown, sent, amend, isSettled } = open();
  for (const vehicle of ['goad', 'flicker', 'pikeman']) {
    browse({ vehicle });
    expect(shown.value.vehicle).toBe(vehicle);
    await vi.advanceTimersByTimeAsync(SETTLE_MS - 1);
  }
  await vi.advanceTimersByTimeAsync(1);
  expect([sent, isSettled.value]).toEqual([[{ ...WARDEN, vehicle: 'pikeman' }], false]);
  await amend({ vehicle: 'pikeman' });
  expect([shown.value.vehicle, isSettled.value]).toEqual(['pikeman', true]);
});

it('sends nothing for a pilot who comes back to what they had, or who has left', async () => {
  const { browse, confirm, sent, isSettled, scope } = open();
  browse({ vehicle: 'goad' });
  browse({ vehicle: 'warden' });
  confirm();
  expect(isSettled.value).toBe(true);
  browse({ vehicle: 'goad' });
  scope.stop();
  await vi.runAllTimersAsync();
  expect(sent).toEqual([]);
});

it('keeps its place through other eggs, and undoes a choice that is still on its way', async () => {
  const { browse, confirm, shown, sent, amend } = open();
  browse({ vehicle: 'goad' });
  confirm();
  await amend({});
  expect(shown.value.vehicle).toBe('goad');

  browse({ vehicle: 'warden' });
  confirm();
  expect(sent).toHaveLength(1);
  await amend({ vehicle: 'goad' });
  expect([shown.value, sent.at(-1)]).toEqual([WARDEN, WARDEN]);
});

it('goes back to the egg with the reason when the console refuses', async () => {
  const { browse, shown, refusal } = open('Choices are closed.');
  browse({ experience: 'expert' });
  await vi.advanceTimersByTimeAsync(SETTLE_MS);
  expect([shown.value, refusal.value]).toEqual([WARDEN, 'Choices are closed.']);
});

it('gives way to an operator who overrules it', async () => {
  const { browse, confirm, shown, sent, amend } = open();
  browse({ vehicle: 'goad' });
  confirm();
  await amend({ vehicle: 'bastille' });
  await vi.advanceTimersByTimeAsync(EGG_WAIT_MS);
  expect([shown.value.vehicle, sent.length]).toEqual(['bastille', 1]);
});
