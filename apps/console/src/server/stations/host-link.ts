// One connection to a host, whatever carries it: a station's socket or the bot host's pipe. It
// says what the host has not yet heard, keeps its last report, and carries its frames to a room.
import {
  stationHealthSchema,
  stationReportSchema,
  type ConsoleMessage,
  type Dismissal,
  type MissionFiles,
  type Orders,
  type Signal,
  type StationHealth,
  type StationReport,
  type StationState,
} from '@podbay/formats';
import type { Room, RoomLink } from '@podbay/sim';
import { isDeepStrictEqual } from 'node:util';
import type { Changes } from '../core/changes';

export interface Transport {
  sendMessage(message: ConsoleMessage): void;
  sendFrame(bytes: Uint8Array): void;
  /** Ends the connection in a way that has the host come back on a new one. */
  hangUp(): void;
}

export const OFFLINE: StationHealth = {
  online: false,
  state: 'waiting',
  fault: null,
  roundTripMs: null,
  framesPerSecond: null,
  audio: 'none',
  controls: [],
  unplugged: [],
  version: null,
  onAir: null,
  review: null,
};

/** How long a host may take over a pilot's choice before it shows as loading. */
const REBUILD_MS = 5000;

const OUTDATED = 'It is not the console’s build, and cannot join until it has reloaded.';

interface Place {
  room: Room;
  seats: number[];
  connection: RoomLink;
}

export class HostLink {
  /** Its latest. */
  report: StationReport | undefined;
  /** The latest that it was sent. */
  orders: Orders | undefined;
  /** It has been told to reload, and so is expected to go. */
  isReloading = false;
  /** Its connection is still open, but nothing comes over it. It counts as offline. */
  isSilent = false;
  /** Its page is another build than the console's. */
  isOutdated = false;
  /** The latest that it was sent. */
  egg: { missionId: number; files: MissionFiles } | undefined;
  /** The health in its report, once it has been asked for. The desk asks many times a second. */
  private reported: StationHealth | undefined;
  private eggSerial = 0;
  /** The state that it is shown in while it takes a pilot's choice in. */
  private rebuild: { state: StationState; untilMs: number } | undefined;
  private lastSaid = '';
  private place: Place | undefined;
  private closed = false;

  constructor(
    private readonly transport: Transport,
    private readonly changes: Changes,
  ) {}

  /** With a mission given, what the host said of any other counts for nothing. */
  health(missionId?: number): StationHealth {
    if (this.isSilent) return OFFLINE;
    if (!this.report) return { ...OFFLINE, online: true };
    const health = (this.reported ??= stationHealthSchema.parse({ ...this.report, online: true }));
    if (missionId !== undefined && this.isBarred) return { ...health, fault: OUTDATED };
    const isStale = missionId !== undefined && this.report.missionId !== missionId;
    if (isStale) return { ...health, state: 'waiting', fault: null, onAir: null };
    const { rebuild } = this;
    return rebuild && performance.now() < rebuild.untilMs
      ? { ...health, state: rebuild.state }
      : health;
  }

  /** A review station joins nothing, and so has nothing to be kept from. */
  private get isBarred(): boolean {
    return this.orders?.update === 'due' && this.orders.station.role !== 'review';
  }

  /** It has been sent a pilot's choice, and has yet to report that it has loaded that egg. */
  get isRebuilding(): boolean {
    return this.rebuild !== undefined;
  }

  /** With `files`, an egg that has been amended since does not count. */
  hasEgg(missionId: number, files?: MissionFiles): boolean {
    return this.egg?.missionId === missionId && (!files || this.egg.files === files);
  }

  /** The host builds its part afresh from each egg, so it leaves the room until it is admitted again. */
  sendEgg(missionId: number, files: MissionFiles): void {
    this.admit(undefined);
    this.egg = { missionId, files };
    this.rebuild = undefined;
    this.say({ type: 'egg', missionId, files, serial: ++this.eggSerial });
  }

  /** For an egg that differs only by pilots' choices. The mission stays as ready as it was. */
  reviseEgg(missionId: number, files: MissionFiles): void {
    const { state } = this.health(missionId);
    this.sendEgg(missionId, files);
    this.rebuild = { state, untilMs: performance.now() + REBUILD_MS };
  }

  sendOrders(orders: Orders): void {
    this.orders = orders;
    this.say({ type: 'orders', orders });
  }

  /** Unlike orders, the same signal can be sent twice. */
  signal(signal: Signal): void {
    this.isReloading ||= signal.type === 'reload';
    if (!this.closed) this.transport.sendMessage(signal);
  }

  sendPairingCode(code: string): void {
    this.egg = this.orders = undefined;
    this.say({ type: 'pair', code });
  }

  dismiss(reason: Dismissal): void {
    this.say({ type: 'dismissed', reason });
    this.close();
  }

  /** Lets the host join this room, as the master of these seats. With no room, it leaves. */
  admit(room: Room | undefined, seats: number[] = []): void {
    const isThere = room === this.place?.room && isDeepStrictEqual(seats, this.place?.seats);
    if (this.closed || isThere) return;
    this.place?.connection.close();
    this.place = room && {
      room,
      seats,
      connection: room.connect({
        seats,
        send: (bytes) => this.transport.sendFrame(bytes),
        drop: () => this.transport.hangUp(),
      }),
    };
  }

  /** A report that is malformed is dropped. */
  hearReport(data: unknown): void {
    const { data: report } = stationReportSchema.safeParse(data);
    if (!report) return;
    const isNews = (
      ['missionId', 'eggSerial', 'state', 'fault', 'audio', 'unplugged'] as const
    ).some((key) => !isDeepStrictEqual(report[key], this.report?.[key]));
    if (report.eggSerial === this.eggSerial && report.state !== 'loading') this.rebuild = undefined;
    this.report = report;
    this.reported = undefined;
    this.changes[isNews ? 'state' : 'readings'].next();
  }

  hearFrame(data: unknown): void {
    if (data instanceof Uint8Array) this.place?.connection.receive(data);
  }

  /** The host comes back on a new connection. */
  hangUp(): void {
    this.transport.hangUp();
  }

  close(): void {
    this.admit(undefined);
    this.closed = true;
  }

  private say(message: ConsoleMessage): void {
    const text = JSON.stringify(message);
    if (this.closed || text === this.lastSaid) return;
    this.lastSaid = text;
    this.transport.sendMessage(message);
  }
}
