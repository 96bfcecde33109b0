// Brief messages about what has just happened.
import { shallowReactive } from 'vue';
import type { Tone } from './tone';

export interface Toast {
  id: number;
  tone: Tone;
  text: string;
}

const MAX_TOASTS = 3;

export const toasts = shallowReactive(new Set<Toast>());
let lastId = 0;

export function toast(tone: Tone, text: string): void {
  for (const old of [...toasts].slice(0, 1 - MAX_TOASTS)) toasts.delete(old);
  toasts.add({ id: ++lastId, tone, text });
}
