// A serial line's state, in words that staff can act on.
import type { Hardware, LineName } from '@podbay/station/browser';

export interface LineStatus {
  tone: 'idle' | 'good' | 'bad';
  text: string;
}

const RIO_STATUSES = {
  starting: { tone: 'idle', text: 'Resetting the board…' },
  live: { tone: 'good', text: 'Connected' },
  hung: {
    tone: 'bad',
    text: 'Not answering, and being reset. Check its power, its cable and the baud rate.',
  },
} as const;

export function statusOf({ settings, lines, rioState }: Hardware, name: LineName): LineStatus {
  const { isOpen, fault } = lines[name];
  if (!settings[name]) return { tone: 'idle', text: 'No port chosen' };
  if (isOpen.value) return RIO_STATUSES[name === 'rio' ? rioState.value : 'live'];
  if (fault.value) return { tone: 'bad', text: `${fault.value} Is another program using it?` };
  return { tone: 'bad', text: 'Not found. Plug it in, or choose its port again.' };
}
