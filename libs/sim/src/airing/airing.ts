// A live mission as it goes out. Its director hears each frame as it arrives, and its world hears it
// a few seconds later, so that nothing drawn or heard from that world is ahead of the picture.
import type { BroadcastSettings, LogFrame, MissionClock, Snapshot } from '@podbay/formats';
import { classicDirector } from '../director/classic';
import type { CameraShot, Director } from '../director/director';
import { ForesightDirector } from '../director/foresight';
import { clamp } from '../maths';
import type { Mission } from '../mission/mission';
import { MILLISECONDS_PER_TICK, toTicks, type Now } from '../time';
import { clockAt, missionTickAt, phaseAt, type Phase } from '../world/schedule';
import { World } from '../world/world';
import { InstantReplays, type InstantReplay } from './instant-replays';

export interface LiveClocks {
  /** The room's count, with its fraction. It stands still while the room is out of reach. */
  roomTick(): number;
  now: Now;
}

/** With less than its delay in hand, as after a reload, the picture runs this fast until it has. */
const GATHERING_SPEED = 0.8;
/** Mechs are reckoned across a break in the feed of up to this long. A longer one is cut out. */
const MAX_BREAK_TICKS = toTicks(2);

export class Airing {
  /** The picture's. */
  readonly world: World;
  /** The director's choice, and the replay that covers it, when the time was last asked. */
  shot: CameraShot | null = null;
  replay: InstantReplay | null = null;
  private readonly director: Director;
  private readonly replays = new InstantReplays();
  private readonly delayTicks: number;
  /** Heard, and not yet in the picture. */
  private readonly ahead: LogFrame[] = [];
  /** A world at the head of the feed, which must never be shown. */
  private readonly live: World;
  private heardTick = 0;
  /** The picture's place on the room's count, and when it was there. */
  private shown = { roomTick: -Infinity, atMs: 0 };

  constructor(
    mission: Mission,
    readonly settings: BroadcastSettings,
    private readonly clocks: LiveClocks,
  ) {
    this.world = new World(mission);
    this.live = new World(mission);
    this.delayTicks = toTicks(settings.delaySeconds);
    this.director =
      settings.director === 'classic'
        ? classicDirector()
        : new ForesightDirector(mission, this.delayTicks);
  }

  get isLaunched(): boolean {
    return this.live.schedule !== undefined;
  }

  /** The picture has reached the result. */
  get isOver(): boolean {
    return this.world.latest('final') !== undefined;
  }

  /** It has heard something that it is yet to show. */
  get isBehind(): boolean {
    return this.ahead.length > 0;
  }

  /** Each snapshot and batch, as it arrives. */
  hear(frame: LogFrame): void {
    const isFreshStart = frame.kind === 'snapshot' && !this.leadsOnTo(frame);
    this.live.receive(frame);
    this.director.hear(frame);
    this.heardTick = frame.tick;
    this.ahead.push(frame);
    if (isFreshStart) this.startFrom(frame);
  }

  /** After the launch, takes the same mission with more seats. */
  seatLatecomers(mission: Mission): void {
    this.world.mission = this.live.mission = mission;
    this.director.seatLatecomers(mission);
  }

  /** Brings the world, the shot and the replay up to date, and says what time the picture has. */
  now(): { tick: number; phase: Phase; clock: MissionClock | null } {
    const { world, director } = this;
    const liveRoomTick = this.clocks.roomTick();
    const drawnTick = missionTickAt(world.schedule, this.shown.roomTick);
    const roomTick = this.advance(liveRoomTick);
    for (let next = this.ahead[0]; next && this.isDue(next); next = this.ahead[0])
      this.showNext(drawnTick);

    const { schedule } = world;
    const tick = missionTickAt(schedule, roomTick);
    director.hearTime(Math.max(tick, missionTickAt(this.live.schedule, liveRoomTick)));
    this.shot = director.shotAt(world, world.movingTick(tick));
    const phase = phaseAt(schedule, roomTick);
    if (phase !== 'running') this.replays.stop();
    this.replay = this.replays.play(director.replays.at(-1), world, tick, this.shot);
    return { tick, phase, clock: schedule ? clockAt(schedule, roomTick) : null };
  }

  /** The picture is never further behind than its delay, and stops only with nothing left to show. */
  private advance(liveRoomTick: number): number {
    const { roomTick, atMs } = this.shown;
    const nowMs = this.clocks.now();
    const speed = phaseAt(this.world.schedule, roomTick) === 'paused' ? 0 : GATHERING_SPEED;
    const gathering = roomTick + (speed * (nowMs - atMs)) / MILLISECONDS_PER_TICK;
    // Once the result is in, there is no more to wait for.
    const latest = this.live.latest('final') ? Infinity : liveRoomTick;
    const earliest = liveRoomTick - this.delayTicks;
    this.shown = { roomTick: clamp(gathering, earliest, latest), atMs: nowMs };
    return this.shown.roomTick;
  }

  /** A snapshot goes by the room's count, since it may bring the schedule that would lead to it. */
  private isDue(frame: LogFrame): boolean {
    const { roomTick } = this.shown;
    if (frame.kind === 'snapshot') return frame.roomTick <= roomTick;
    return !this.world.schedule || frame.tick <= missionTickAt(this.world.schedule, roomTick);
  }

  /** A correction eases from the last moment drawn, so that it never shows as a jump. */
  private showNext(drawnTick = 0): void {
    const frame = this.ahead.shift();
    if (!frame) return;
    this.world.receive(frame, Math.max(frame.tick, drawnTick));
    this.replays.tape.record(frame, this.world);
  }

  /** A console that has restarted counts its room's ticks afresh. */
  private leadsOnTo({ tick, roomTick }: Snapshot): boolean {
    const isSameRoom = roomTick >= this.shown.roomTick;
    return this.isLaunched && isSameRoom && tick - this.heardTick <= MAX_BREAK_TICKS;
  }

  /** Shows a snapshot at once. While the mission clock waits, the whole delay costs nothing. */
  private startFrom({ roomTick }: Snapshot): void {
    while (this.isBehind) this.showNext();
    this.replays.stop();
    const isWaiting = ['waiting', 'countdown'].includes(phaseAt(this.world.schedule, roomTick));
    this.shown = { roomTick: isWaiting ? -Infinity : roomTick, atMs: this.clocks.now() };
  }
}
