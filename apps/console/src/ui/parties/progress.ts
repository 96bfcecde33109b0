// How far a party has got, as the operator reads it.
import type { PartySummary } from '@podbay/formats';
import type { Status } from '../kit/tone';
import { counted } from '../kit/words';

export function progressOf({ heatsFlown, heatsLeft }: PartySummary): Status {
  if (heatsLeft > 0) return { label: `${counted(heatsLeft, 'heat')} to go`, tone: 'live' };
  return heatsFlown > 0
    ? { label: 'Finished', tone: 'good' }
    : { label: 'Cancelled', tone: 'idle' };
}
