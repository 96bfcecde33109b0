// A spectator for tests, on a real socket, that keeps all that it is told.
import type { LogFrame, WatchGuide, WatchOpening } from '@podbay/formats';
import { ChunkReader, dialWatch, type WatchAddress, type WatchLink } from '@podbay/station';
import { expect, onTestFinished } from 'vitest';
import { eventually } from '../testing/test-console';

export class TestSpectator {
  readonly link: WatchLink;
  readonly frames: LogFrame[] = [];
  guide: WatchGuide | undefined;
  opening: WatchOpening | undefined;
  /** Of its latest chunk. */
  roomTick = -1;
  private reader = new ChunkReader();

  constructor(address: WatchAddress) {
    this.link = dialWatch(address, {
      onLink: () => undefined,
      onGuide: (guide) => (this.guide = guide),
      onOpening: (opening) => {
        if (opening.stream !== this.opening?.stream) this.reader = new ChunkReader();
        this.opening = opening;
      },
      onChunks: (bytes) => {
        for (const { roomTick, frames } of this.reader.read(bytes)) {
          this.roomTick = roomTick;
          this.frames.push(...frames);
        }
      },
    });
    onTestFinished(() => this.link.hangUp());
  }

  get snapshots(): LogFrame[] {
    return this.frames.filter(({ kind }) => kind === 'snapshot');
  }

  /** Waits for its latest guide to include these. */
  isTold(expected: Partial<Record<keyof WatchGuide, unknown>>): Promise<void> {
    return eventually(() => expect(this.guide).toMatchObject(expected));
  }
}
