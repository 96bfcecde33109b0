// How a tape stands, in the operator's words.
import { formatClock, MAX_TAPE_TRIES, type TapeEntry } from '@podbay/formats';
import type { Status } from '../kit/tone';
import { counted } from '../kit/words';
import { formatSize } from '../library/amounts';

export function statusOf(tape: TapeEntry): Status & { detail: string } {
  const { state, file, station, ahead, progress, failures, fault } = tape;
  const percent = `${Math.floor(progress * 100)}%`;
  if (file) {
    const detail = `${formatClock(file.seconds)} · ${formatSize(file.bytes)} · ${file.format.toUpperCase()}`;
    return { label: 'Ready', tone: 'good', detail };
  }
  if (state === 'failed') {
    return { label: 'Failed', tone: 'bad', detail: `Tried ${counted(failures, 'time')}. ${fault}` };
  }
  const place = ahead > 0 ? `Behind ${counted(ahead, 'tape')}.` : 'Next, when a station is idle.';
  const again = fault === null ? '' : ` Try ${failures + 1} of ${MAX_TAPE_TRIES}. ${fault}`;
  return state === 'rendering'
    ? { label: percent, tone: 'busy', detail: `Rendering on ${station}.${again}` }
    : {
        label: progress > 0 ? `Paused at ${percent}` : 'Queued',
        tone: 'idle',
        detail: place + again,
      };
}
