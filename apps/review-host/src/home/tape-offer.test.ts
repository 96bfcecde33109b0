import type { SharedTape } from '@podbay/formats';
import { expect, it } from 'vitest';
import { offerOf } from './tape-offer';

const FILE = { url: '/1', name: 'a.mp4', format: 'mp4', bytes: 11_600_000, seconds: 58 } as const;

function offer(canRender: boolean, tape?: Partial<SharedTape>, callsign: string | null = 'Ace') {
  const queued = { callsign: 'Ace', state: 'queued', progress: 0, ahead: 0, file: null } as const;
  return offerOf({ canRender, tapes: tape ? [{ ...queued, ...tape }] : [] }, callsign);
}

it('lets a guest ask only for a pilot with no video, and only when one can be made', () => {
  expect(offer(true).canAsk).toBe(true);
  expect(offer(true, { callsign: 'Other' }).canAsk).toBe(true);
  expect(offer(true, undefined, null)).toEqual({ words: expect.stringContaining('desk') });
  expect(offer(false)).toEqual({ words: expect.stringContaining('There is none') });
  expect(offer(true, { state: 'failed' })).toEqual({ words: expect.stringContaining('could not') });
});

it('follows a video from the queue to its file, which needs no station', () => {
  expect(offer(true, { ahead: 2 }).words).toContain('Number 3 in line');
  expect(offer(false, {}).words).toContain('cannot make videos just now');
  expect(offer(true, { state: 'rendering', progress: 0.999 }).words).toBe('Being made: 99%');
  expect(offer(false, { state: 'done', file: FILE })).toEqual({
    words: '0:58 · 12 MB · MP4',
    file: FILE,
  });
});
