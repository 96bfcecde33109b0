import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { reactive, ref } from 'vue';
import { NOTICE_MS, useBoarding } from './use-boarding';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function board(isFirstFlight: boolean) {
  const pod = reactive({ isFirstFlight, isSeated: false, isPractising: false, isOnline: true });
  const choosing = { confirm() {}, isSettled: ref(true), refusal: ref<string | null>(null) };
  const station = {
    practise: async () => void (pod.isPractising = true),
    async request<T>() {
      if (!pod.isOnline) throw new Error('The console cannot be reached.');
      pod.isSeated = true;
      return null as T;
    },
  };
  return { pod, choosing, ...useBoarding(station, () => pod, choosing) };
}

it('takes a first-timer on to practice, once the egg has their choice', async () => {
  const { pod, choosing, pull } = board(true);
  choosing.isSettled.value = false;
  await pull();
  await vi.runAllTimersAsync();
  expect(pod).toMatchObject({ isSeated: true, isPractising: false });
  choosing.isSettled.value = true;
  await vi.advanceTimersByTimeAsync(NOTICE_MS);
  expect(pod.isPractising).toBe(true);
});

it('leaves anyone else at the briefing until a second pull', async () => {
  const { pod, pull, step } = board(false);
  await pull();
  await vi.runAllTimersAsync();
  expect([step.value, pod.isPractising]).toEqual(['seated', false]);
  await pull();
  await vi.runAllTimersAsync();
  expect(pod.isPractising).toBe(true);
});

it('stays at the briefing when a choice is refused', async () => {
  const { pod, choosing, pull, step } = board(true);
  await pull();
  choosing.refusal.value = 'Choices are closed.';
  await vi.runAllTimersAsync();
  expect([step.value, pod.isPractising]).toEqual(['seated', false]);
});

it('says why the desk could not be told, and tries again at the next pull', async () => {
  const { pod, pull, step, fault } = board(false);
  pod.isOnline = false;
  await pull();
  expect([step.value, fault.value]).toEqual(['unseated', 'The console cannot be reached.']);
  pod.isOnline = true;
  await pull();
  expect([step.value, fault.value]).toEqual(['seated', null]);
});
