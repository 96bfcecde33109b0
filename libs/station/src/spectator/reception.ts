// One mission as a spectator receives it: a live feed, fed by clips and kept to their time.
import { clamp, loadMission, toTicks } from '@podbay/sim';
import type { WatchOpening } from '@podbay/formats';
import { LiveFeed } from '../browser/live-feed';
import { sharedNow } from '../browser/messages';
import { HostClock } from '../host-clock';
import { ClipReader } from './clip-reader';

/** Its time trails the room's by two clips, so that what is due has arrived. */
const CUSHION_TICKS = toTicks(0.2);
/** A delayed picture has frames in hand, and plays on through a hiccup of up to this long. */
const MAX_COAST_SECONDS = 2;

export class Reception {
  readonly feed: LiveFeed;
  private reader = new ClipReader();
  private clock: HostClock | null = null;
  private heardRoomTick = 0;

  /** @throws InputError */
  constructor(private opening: WatchOpening) {
    this.feed = new LiveFeed(opening.missionId, loadMission(opening.files), null);
  }

  /** Whether this is the same mission on a new connection, in which case its feed carries on. */
  resume(opening: WatchOpening): boolean {
    const { missionId, files, reel } = this.opening;
    if (opening.missionId !== missionId || opening.files.egg !== files.egg) return false;
    if (opening.reel !== reel) this.reader = new ClipReader();
    this.opening = opening;
    return true;
  }

  /** @throws InputError */
  receive(bytes: Uint8Array): void {
    const clips = this.reader.read(bytes);
    for (const { roomTick, frames } of clips) {
      if (frames[0]?.kind === 'snapshot') this.clock = null;
      for (const frame of frames) this.feed.receive(frame);
      // Clips that bring it up to date are played through as if each had come on time.
      if (!this.clock) this.tell(roomTick - CUSHION_TICKS);
      this.heardRoomTick = roomTick;
    }
    if (clips.length === 0) return;
    this.clock ??= new HostClock(sharedNow, this.heardRoomTick);
    this.clock.observe(sharedNow(), this.heardRoomTick);
  }

  /** Call this several times a second. */
  advance(delaySeconds: number): void {
    if (!this.clock) return;
    const limit = this.heardRoomTick + toTicks(clamp(delaySeconds, 0, MAX_COAST_SECONDS));
    this.tell(Math.min(this.clock.read() - CUSHION_TICKS, limit));
  }

  private tell(roomTick: number): void {
    this.feed.tick({ type: 'tick', roomTick, at: sharedNow(), instruments: null });
  }
}
