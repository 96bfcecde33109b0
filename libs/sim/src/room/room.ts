// The room puts packets in one order, runs the referee, and relays and records the result. Its log
// is the only truth. It has no sockets, disk or timer of its own: whoever runs it brings those.
import {
  InputError,
  journalHead,
  quantise,
  specOf,
  type Batch,
  type Journal,
  type MissionClock,
  type Packet,
  type Snapshot,
} from '@podbay/formats';
import { loadMission, type Mission } from '../mission/mission';
import { isDecided } from '../referee/last-standing';
import { referee } from '../referee/referee';
import { Rulings } from '../referee/rulings';
import { MILLISECONDS_PER_TICK, toTicks, type Now } from '../time';
import { clockAt, missionTickAt, phaseAt, type Phase, type Schedule } from '../world/schedule';
import { World } from '../world/world';
import type { HostLink } from './member';
import { Membership, type RoomLink } from './membership';
import { Recorder, type RecorderOutput } from './recorder';
import { Scrutineer } from './scrutiny/scrutineer';

export interface RoomOptions extends RecorderOutput {
  now: Now;
  /** A packet was refused, for saying that a seat's mech did what it could not have. */
  onImpossible?(seat: number, deed: string): void;
}

/** A pause or a stop is named this far ahead, so that every host hears of it in time. */
const NOTICE_TICKS = toTicks(0.25);
/** A claim goes down one link and its answer comes up it, and across the internet each may stall. */
const ANSWER_TICKS = toTicks(1.5);

export class Room {
  readonly world: World;
  /** Set it once a pod at another venue has a seat. The final scores then wait for late answers. */
  spansVenues = false;
  private readonly recorder: Recorder;
  private readonly scrutineer: Scrutineer;
  private readonly membership: Membership = new Membership(this);
  private readonly taps = new Set<(batch: Batch) => void>();
  private readonly openedAt: number;
  private roomTick = 0;
  /** Until then, the victim of the latest claim may yet answer it, and so the final scores wait. */
  private answerDueTick = 0;

  constructor(
    mission: Mission,
    private readonly options: RoomOptions,
  ) {
    this.world = new World(mission);
    this.recorder = new Recorder(this.world, options);
    this.scrutineer = new Scrutineer(this.world, options.onImpossible);
    this.openedAt = options.now();
  }

  /** The room as its journal left it, paused. It appends to that journal, cut to its sound length. */
  static recover({ files, tail }: Journal, options: RoomOptions): Room {
    const room = new Room(loadMission(files), options);
    for (const frame of tail) room.world.receive(frame);
    const { schedule } = room.world;
    if (!schedule) throw new InputError('the journal ends before the launch');
    if (room.phase === 'finished') return room;

    const tick = tail.at(-1)?.tick ?? 0;
    room.recorder.startBlock(tick);
    // One that was stopped, or is as good as over, ends without waiting for its pods.
    const holdTick = schedule.endTick - tick > NOTICE_TICKS ? tick : null;
    room.reschedule({ ...schedule, startRoomTick: 0, startTick: tick, holdTick });
    return room;
  }

  get phase(): Phase | 'finished' {
    return this.world.latest('final') ? 'finished' : phaseAt(this.world.schedule, this.roomTick);
  }

  /** Whether its end has come, or is too near to be put off: by time, by a stop or by a ruling. */
  get isClosing(): boolean {
    const { world, tick } = this;
    if (!world.schedule || world.schedule.holdTick !== null) return false;
    return world.schedule.endTick - tick <= NOTICE_TICKS || isDecided(new Rulings(world, tick));
  }

  /** Null before the launch. */
  clock(): MissionClock | null {
    // One that was recovered after its end counts its ticks afresh, but its clock stays at the end.
    const roomTick = this.phase === 'finished' ? Infinity : this.roomTick;
    return this.world.schedule ? clockAt(this.world.schedule, roomTick) : null;
  }

  connect(link: HostLink): RoomLink {
    return this.membership.connect(link);
  }

  /** Hears what every host is sent, with no way to answer. Returns the function that stops it. */
  tap(listener: (batch: Batch) => void): () => void {
    this.taps.add(listener);
    return () => void this.taps.delete(listener);
  }

  /** Of private packets it has only those of `seats`. */
  snapshot(seats: readonly number[] = [], epoch = 0): Snapshot {
    const { tick, roomTick } = this;
    const packets = this.world.snapshot(tick, (seat) => seats.includes(seat));
    return { kind: 'snapshot', tick, roomTick, epoch, packets };
  }

  /** Its count now, with its fraction. This runs on even when the room is no longer advanced. */
  exactRoomTick(): number {
    // The nudge keeps rounding error from putting a whole tick just under itself.
    return (this.options.now() - this.openedAt) / MILLISECONDS_PER_TICK + 1e-6;
  }

  /** Call this at least once a tick. After a stall it catches up in one step. */
  advance(): void {
    const due = Math.floor(this.exactRoomTick());
    if (due <= this.roomTick) return;
    this.roomTick = due;
    const { tick } = this;
    const admitted = this.membership.takeAdmissible(this.world, tick);
    if (this.phase === 'waiting' || this.phase === 'finished') return;
    this.log(tick, this.scrutineer.pass(admitted));
  }

  launch(countdownSeconds: number): void {
    if (this.world.schedule) return;
    this.options.journal?.(journalHead(this.world.mission.files));
    this.recorder.startBlock(0);
    this.reschedule({
      startRoomTick: this.roomTick + toTicks(countdownSeconds),
      startTick: 0,
      holdTick: null,
      endTick: toTicks(this.world.mission.egg.length),
    });
  }

  pause(noticeTicks = NOTICE_TICKS): void {
    const schedule = this.openSchedule();
    if (!schedule || schedule.holdTick !== null) return;
    const holdTick = missionTickAt(schedule, this.roomTick + noticeTicks);
    if (holdTick < schedule.endTick) this.reschedule({ ...schedule, holdTick });
  }

  resume(countdownSeconds: number): void {
    const schedule = this.openSchedule();
    if (!schedule || schedule.holdTick === null) return;
    const startRoomTick = this.roomTick + Math.max(NOTICE_TICKS, toTicks(countdownSeconds));
    this.reschedule({ ...schedule, startRoomTick, startTick: schedule.holdTick, holdTick: null });
  }

  addTime(seconds: number): void {
    const schedule = this.openSchedule();
    if (schedule) this.reschedule({ ...schedule, endTick: schedule.endTick + toTicks(seconds) });
  }

  /** After the launch, takes the same mission with more seats. Every host then needs its egg. */
  seatLatecomers(mission: Mission): void {
    if (!this.openSchedule()) return;
    this.recorder.flush();
    this.options.journal?.(journalHead(mission.files));
    this.world.mission = mission;
    this.announce([]);
  }

  removePilot(seat: number): void {
    if (!this.openSchedule() || this.world.latest('removal', seat)) return;
    this.announce([{ kind: 'removal', tick: this.tick, seat }]);
  }

  /** Ends the mission early, with its scores as they stand. */
  stop(noticeTicks = NOTICE_TICKS): void {
    const schedule = this.openSchedule();
    if (!schedule) return;
    const endTick = Math.min(
      schedule.endTick,
      missionTickAt(schedule, this.roomTick + noticeTicks),
    );
    this.reschedule({
      startRoomTick: this.roomTick,
      startTick: this.tick,
      holdTick: null,
      endTick,
    });
  }

  /** Hands over what the journal has not had yet, as before a shutdown. */
  flush(): void {
    this.recorder.flush();
  }

  private get tick(): number {
    return missionTickAt(this.world.schedule, this.roomTick);
  }

  /** The schedule, while it can still be changed. */
  private openSchedule(): Schedule | undefined {
    return this.phase === 'ending' || this.phase === 'finished' ? undefined : this.world.schedule;
  }

  private reschedule(timing: Omit<Schedule, 'kind' | 'tick'>): void {
    const schedule: Schedule = { ...timing, kind: 'schedule', tick: 0 };
    const tick = missionTickAt(schedule, this.roomTick);
    this.announce([{ ...schedule, tick }], tick);
  }

  /** The room's own packets reach the journal at once, so that no crash undoes a command. */
  private announce(packets: readonly Packet[], tick = this.tick): void {
    this.log(tick, packets);
    this.recorder.flush();
  }

  private log(tick: number, heard: readonly Packet[]): void {
    this.world.receive({ kind: 'batch', tick, packets: heard });
    if (this.spansVenues && heard.some(({ kind }) => kind === 'claim')) {
      this.answerDueTick = tick + ANSWER_TICKS;
    }
    const rulings = referee(this.world, tick, heard)
      .filter(({ kind }) => kind !== 'final' || tick >= this.answerDueTick)
      .map(quantise);
    if (rulings.length > 0) this.world.receive({ kind: 'batch', tick, packets: rulings });

    const packets = [...heard, ...rulings];
    const relayed = packets.filter(({ kind }) => !specOf(kind).private);
    const batch: Batch = { kind: 'batch', tick, packets: relayed };
    // Hosts come first, since the recorder may have a snapshot to make.
    if (relayed.length > 0) this.membership.relay(batch);
    this.recorder.record({ kind: 'batch', tick, packets }, this.roomTick);
    if (relayed.length > 0) for (const listener of this.taps) listener(batch);
  }
}
