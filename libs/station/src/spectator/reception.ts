// One mission as a spectator receives it: a live feed, fed by chunks and kept to their time.
import type { WatchOpening } from '@podbay/formats';
import { loadMission, toTicks } from '@podbay/sim';
import type { LiveFeed } from '../browser/live-feed';
import { HostClock } from '../host-clock';
import { ChunkReader } from './chunk-reader';
import { WatchFeed } from './watch-feed';

/** Its time trails the room's by two chunks, so that what is due has arrived. */
const CUSHION_TICKS = toTicks(0.2);
/** A delayed picture has frames in hand, and plays on through a hiccup of up to this long. */
const MAX_COAST_SECONDS = 2;
/** Chunks that are this late are no hiccup: the console's clock has stood still. */
const MAX_LEAD_TICKS = toTicks(2 * MAX_COAST_SECONDS);

export class Reception {
  feed: LiveFeed;
  private reader = new ChunkReader();
  private clock: HostClock | null = null;
  private heardRoomTick = 0;

  /** @throws InputError */
  constructor(private opening: WatchOpening) {
    this.feed = feedOf(opening);
  }

  /** Takes the same mission's opening again: on a new connection, or with its egg amended. */
  reopen(opening: WatchOpening): void {
    if (opening.stream !== this.opening.stream) this.reader = new ChunkReader();
    if (opening.files.egg !== this.opening.files.egg) {
      const feed = feedOf(opening);
      this.feed.onFrame((frame) => feed.receive(frame))();
      this.feed = feed;
    }
    this.opening = opening;
  }

  /** @throws InputError */
  receive(bytes: Uint8Array): void {
    const chunks = this.reader.read(bytes);
    const last = chunks.at(-1);
    if (!last) return;
    for (const frame of chunks.flatMap(({ frames }) => frames)) {
      if (frame.kind === 'snapshot') this.clock = null;
      this.feed.receive(frame);
    }
    this.heardRoomTick = last.roomTick;
    if (!this.clock || this.clock.leadTicks > MAX_LEAD_TICKS) {
      this.clock = new HostClock(() => performance.now(), last.roomTick);
    }
    this.clock.observe(performance.now(), last.roomTick);
  }

  /** Call this several times a second, and after each `receive`. */
  advance(delaySeconds: number): void {
    if (!this.clock) return;
    const limit = this.heardRoomTick + toTicks(Math.min(delaySeconds, MAX_COAST_SECONDS));
    const roomTick = Math.min(this.clock.read() - CUSHION_TICKS, limit);
    this.feed.tick({ type: 'tick', roomTick, at: performance.now(), instruments: null });
  }
}

function feedOf({ missionId, files }: WatchOpening): LiveFeed {
  return new WatchFeed(missionId, loadMission(files), null);
}
