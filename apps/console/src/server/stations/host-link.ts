// One connection to a host, whatever carries it: a station's socket or the bot host's pipe. It
// says what the host has not yet heard, keeps its last report, and carries its frames to a room.
import {
  stationReportSchema,
  type ConsoleMessage,
  type Dismissal,
  type MissionFiles,
  type Orders,
  type StationHealth,
  type StationReport,
} from '@podbay/formats';
import type { Room } from '@podbay/sim';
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
};

export class HostLink {
  private report: StationReport | undefined;
  private eggMissionId: number | undefined;
  private lastSaid = '';
  private place: { room: Room; connection: ReturnType<Room['connect']> } | undefined;
  private closed = false;

  constructor(
    private readonly transport: Transport,
    private readonly changes: Changes,
  ) {}

  /** With a mission given, what the host said of any other counts for nothing. */
  health(missionId?: number): StationHealth {
    if (!this.report) return { ...OFFLINE, online: true };
    const { missionId: reported, ...health } = this.report;
    const isStale = missionId !== undefined && reported !== missionId;
    return { ...health, online: true, ...(isStale && { state: 'waiting', fault: null }) };
  }

  hasEgg(missionId: number): boolean {
    return this.eggMissionId === missionId;
  }

  sendEgg(missionId: number, files: MissionFiles): void {
    this.eggMissionId = missionId;
    this.say({ type: 'egg', missionId, files });
  }

  sendOrders(orders: Orders): void {
    this.say({ type: 'orders', orders });
  }

  sendPairingCode(code: string): void {
    this.eggMissionId = undefined;
    this.say({ type: 'pair', code });
  }

  dismiss(reason: Dismissal): void {
    this.say({ type: 'dismissed', reason });
    this.close();
  }

  /** Lets the host join this room, as the master of these seats. With no room, it leaves. */
  admit(room: Room | undefined, seats: number[] = []): void {
    if (this.closed || room === this.place?.room) return;
    this.place?.connection.close();
    this.place = room && {
      room,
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
    const isNews = (['missionId', 'state', 'fault', 'audio'] as const).some(
      (key) => report[key] !== this.report?.[key],
    );
    this.report = report;
    this.changes[isNews ? 'state' : 'readings'].next();
  }

  hearFrame(data: unknown): void {
    if (data instanceof Uint8Array) this.place?.connection.receive(data);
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
