// What every station does, whatever carries its messages: it follows the console's orders, loads
// each egg, hosts its part of the mission, and reports how it is getting on.
import {
  InputError,
  type AudioState,
  type ConsoleMessage,
  type MissionFiles,
  type MissionState,
  type Orders,
  type StationReport,
  type StationState,
  type StationStatus,
} from '@podbay/formats';
import { loadMission, type Mission } from '@podbay/sim';
import { Host, type HostOptions } from './host';

export interface ConsoleLink {
  report(report: StationReport): void;
  sendFrame(frame: Uint8Array): void;
}

/** How a station's screen is getting on. A headless station has none, and is ready at once. */
export interface ScreenReport {
  /** The mission that it is ready to draw. */
  missionId: number | null;
  fault: string | null;
  framesPerSecond: number | null;
  audio: AudioState;
}

export const BLANK_SCREEN: ScreenReport = {
  missionId: null,
  fault: null,
  framesPerSecond: null,
  audio: 'none',
};

export interface StationOptions extends HostOptions {
  screen?(): ScreenReport;
  onStatus?(status: StationStatus): void;
  /** A new egg has loaded, or the last one has been taken away. */
  onMission?(loaded: LoadedMission | null): void;
}

export interface LoadedMission {
  id: number;
  mission: Mission;
  /** The seats that it masters. */
  seats: readonly number[];
  host: Host;
}

export const UNCONNECTED: StationStatus = {
  online: false,
  pairingCode: null,
  dismissal: null,
  orders: null,
  fault: null,
};

const REPORT_INTERVAL_MS = 1000;
const WITH_A_ROOM: readonly MissionState[] = ['loading', 'ready', 'running', 'paused'];

export class Station {
  status = UNCONNECTED;
  loaded: LoadedMission | null = null;
  private egg: { missionId: number; files: MissionFiles } | null = null;
  /** The mission that it has asked to join over this connection. */
  private joinedMissionId: number | null = null;
  private reported = { summary: '', at: -Infinity };

  constructor(
    private readonly link: ConsoleLink,
    private readonly options: StationOptions,
  ) {}

  get state(): StationState {
    const assignment = this.status.orders?.assignment;
    if (!assignment) return 'waiting';
    if (!WITH_A_ROOM.includes(assignment.state)) return 'ending';
    const screen = this.options.screen?.();
    if (!this.loaded || (screen && screen.missionId !== this.loaded.id)) return 'loading';

    const phase = this.takesPart ? this.loaded.host.phase : 'waiting';
    if (phase === null) return 'loading';
    if (phase === 'waiting') return 'ready';
    return phase === 'ending' ? 'ending' : 'running';
  }

  connected(): void {
    this.update({ online: true, dismissal: null });
  }

  disconnected(): void {
    this.loaded?.host.leave();
    this.joinedMissionId = null;
    this.update({ online: false });
  }

  receive(message: ConsoleMessage): void {
    switch (message.type) {
      case 'pair':
        this.unload();
        return this.update({ pairingCode: message.code, orders: null });
      case 'dismissed':
        return this.update({ dismissal: message.reason });
      case 'egg':
        this.egg = message;
        return;
      case 'orders':
        return this.follow(message.orders);
    }
  }

  receiveFrame(frame: Uint8Array): void {
    if (this.joinedMissionId !== null) this.loaded?.host.receive(frame);
  }

  /** Call this at least once a tick. */
  advance(): void {
    this.loaded?.host.advance();
    if (this.status.online && this.status.orders) this.reportIfDue();
  }

  /** A review station reads the spool afterwards, and has no use for the room. */
  private get takesPart(): boolean {
    return this.status.orders?.station.role !== 'review';
  }

  private follow(orders: Orders): void {
    const { assignment } = orders;
    if (assignment?.missionId !== this.loaded?.id) this.unload();
    const fault =
      assignment && !this.loaded ? this.load(assignment.missionId, assignment.seats) : null;
    this.update({ pairingCode: null, orders, fault });

    const { loaded } = this;
    const hasRoom = assignment !== null && WITH_A_ROOM.includes(assignment.state);
    if (loaded && hasRoom && this.takesPart && this.joinedMissionId !== loaded.id) {
      this.joinedMissionId = loaded.id;
      loaded.host.join();
    }
  }

  /** Returns why the egg could not be loaded, if it could not. */
  private load(id: number, seats: readonly number[]): string | null {
    if (this.egg?.missionId !== id) return 'the console sent no egg';
    try {
      const mission = loadMission(this.egg.files);
      const host = new Host(mission, seats, (frame) => this.link.sendFrame(frame), this.options);
      this.loaded = { id, mission, seats, host };
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
    this.options.onMission?.(this.loaded);
    return null;
  }

  private unload(): void {
    if (!this.loaded) return;
    this.loaded = null;
    this.joinedMissionId = null;
    this.options.onMission?.(null);
  }

  private update(change: Partial<StationStatus>): void {
    this.status = { ...this.status, ...change };
    this.reported.at = -Infinity;
    this.options.onStatus?.(this.status);
  }

  private reportIfDue(): void {
    const now = this.options.now();
    const screen = this.options.screen?.();
    const { state } = this;
    const fault = (this.status.fault ?? screen?.fault)?.slice(0, 500) ?? null;
    const audio = screen?.audio ?? 'none';
    const summary = `${state} ${audio} ${fault}`;
    if (summary === this.reported.summary && now - this.reported.at < REPORT_INTERVAL_MS) return;

    this.reported = { summary, at: now };
    this.link.report({
      missionId: this.status.orders?.assignment?.missionId ?? null,
      state,
      fault,
      roundTripMs: this.loaded?.host.roundTripMs ?? null,
      framesPerSecond: screen?.framesPerSecond ?? null,
      audio,
    });
  }
}
