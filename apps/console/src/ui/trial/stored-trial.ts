// This tab's trial, kept so that a reload comes back to it.
import { trialSchema, type Trial } from '@podbay/formats';

const STORAGE_KEY = 'podbay.trial';

export function recallTrial(): Trial | undefined {
  return trialSchema.safeParse(JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? 'null')).data;
}

export function keepTrial(trial: Trial): void {
  sessionStorage.setItem(STORAGE_KEY, JSON.stringify(trial));
}

export function forgetTrial(): void {
  sessionStorage.removeItem(STORAGE_KEY);
}
