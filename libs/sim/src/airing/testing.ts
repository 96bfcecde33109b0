// A live cam on a fake clock, and a room that plays it a staged mission as that mission happens.
import { DEFAULT_BROADCAST, type BroadcastSettings, type Packet } from '@podbay/formats';
import type { StagedMission } from '../director/testing';
import { MILLISECONDS_PER_TICK, toSeconds, toTicks } from '../time';
import { GRACE_TICKS, missionTickAt, type Schedule } from '../world/schedule';
import { rankingOf } from '../world/scores';
import type { World } from '../world/world';
import { Airing } from './airing';

const FRAME_TICKS = 6;

export class Studio {
  airing: Airing;
  /** The room's. */
  readonly world: World;
  roomTick = 0;
  /** While it is false the live cam hears nothing, and its count of the room's ticks stands still. */
  isConnected = true;
  private readonly script: StagedMission['frames'];
  private heardRoomTick = 0;
  private nowMs = 0;

  /** The mission is launched at once, with no countdown unless one is given. */
  constructor(
    staged: StagedMission,
    private readonly options: Partial<BroadcastSettings> & { countdownSeconds?: number } = {},
  ) {
    this.world = staged.unlaunched();
    this.airing = this.reload();
    const launch = staged.frames.filter(({ tick }) => tick === 0).flatMap(({ packets }) => packets);
    const startRoomTick = toTicks(options.countdownSeconds ?? 0);
    this.log(launch.map((each) => (each.kind === 'schedule' ? { ...each, startRoomTick } : each)));
    this.script = staged.frames.filter(({ tick }) => tick > 0);
  }

  get tick(): number {
    return missionTickAt(this.world.schedule, this.roomTick);
  }

  /** Where the picture is on the mission clock. */
  get pictureSeconds(): number {
    return toSeconds(this.airing.now().tick);
  }

  /** `onFrame` follows each frame. With null none is drawn, as in a hidden tab. */
  run(seconds: number, onFrame: ((pictureSeconds: number) => void) | null = () => undefined): void {
    for (let ticks = 0; ticks < toTicks(seconds); ticks += FRAME_TICKS) {
      this.roomTick += FRAME_TICKS;
      this.nowMs += FRAME_TICKS * MILLISECONDS_PER_TICK;
      this.referee();
      if (onFrame) onFrame(this.pictureSeconds);
    }
  }

  reschedule(change: Partial<Schedule>): void {
    const { schedule } = this.world;
    if (schedule) this.log([{ ...schedule, ...change, tick: this.tick }]);
  }

  /** A new page, with nothing of the last. */
  reload(): Airing {
    const clocks = { roomTick: () => this.heardRoomTick, now: () => this.nowMs };
    this.airing = new Airing(this.world.mission, { ...DEFAULT_BROADCAST, ...this.options }, clocks);
    this.join();
    return this.airing;
  }

  join(): void {
    const { tick, roomTick } = this;
    this.isConnected = true;
    this.heardRoomTick = roomTick;
    const packets = this.world.snapshot(tick);
    this.airing.hear({ kind: 'snapshot', tick, roomTick, epoch: 0, packets });
  }

  log(packets: Packet[]): void {
    const frame = { kind: 'batch', tick: this.tick, packets } as const;
    this.world.receive(frame);
    if (this.isConnected) this.airing.hear(frame);
  }

  private referee(): void {
    const { world, script, tick } = this;
    if (this.isConnected) this.heardRoomTick = this.roomTick;
    if (world.latest('final')) return;
    const due = script.splice(0, script.findLastIndex((frame) => frame.tick <= tick) + 1);
    this.log(due.flatMap(({ packets }) => packets));
    if (tick >= (world.schedule?.endTick ?? Infinity) + GRACE_TICKS)
      this.log([{ kind: 'final', tick, rows: [...rankingOf(world)] }]);
  }
}
