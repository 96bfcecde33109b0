// What every station does, whatever carries its messages: it follows the console's orders, loads
// each egg, hosts its part of the mission, and reports how it is getting on.
import {
  InputError,
  type Assignment,
  type CameraDirection,
  type ConsoleMessage,
  type MissionFiles,
  type MissionState,
  type Orders,
  type ReviewCommand,
  type StationState,
  type StationStatus,
} from '@podbay/formats';
import { loadMission, type Mission } from '@podbay/sim';
import { absenceOf, type Absence } from './absence';
import { Hold } from './hold';
import { Host, type HostOptions } from './host';
import { Notices } from './notices';
import { Reporter, type ReportLink } from './reporter';
import { BLANK_SCREEN, type ScreenReport } from './screen-report';

export interface ConsoleLink extends ReportLink {
  sendFrame(frame: Uint8Array): void;
}

export interface StationOptions extends HostOptions {
  /** A headless station has none. It is ready at once, and has nothing to hold an egg up for. */
  screen?(): ScreenReport;
  /** How long the page that shows that screen has gone without answering. */
  pageSilenceMs?(): number;
  onStatus?(status: StationStatus): void;
  /** An egg has loaded, for another mission or the same, or the last one has been taken away. */
  onMission?(loaded: LoadedMission | null): void;
  onReload?(): void;
  onDirection?(direction: CameraDirection): void;
  onReviewCommand?(command: ReviewCommand): void;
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
  message: null,
  isIdentifying: false,
  isCalling: false,
  isUpdateDue: false,
};

const WITH_A_ROOM: readonly MissionState[] = ['loading', 'ready', 'running', 'paused'];

export class Station {
  status = UNCONNECTED;
  loaded: LoadedMission | null = null;
  private egg: { missionId: number; files: MissionFiles; serial?: number } | null = null;
  /** Of the last egg that it has acted on. */
  private eggSerial: number | undefined;
  /** The console's latest. They differ from those of its status while an egg is held up. */
  private orders: Orders | null = null;
  private readonly hold: Hold;
  private readonly notices: Notices;
  private readonly reporter: Reporter;
  /** The mission that it has asked to join over this connection. */
  private joinedMissionId: number | null = null;
  private absence: Absence = null;

  constructor(
    private readonly link: ConsoleLink,
    private readonly options: StationOptions,
  ) {
    this.hold = new Hold(options.now);
    this.reporter = new Reporter(link, options.now);
    this.notices = new Notices(options.now, (change) => this.update(change));
  }

  get state(): StationState {
    if (this.hold.reason) return this.hold.reason;
    const assignment = this.status.orders?.assignment;
    if (!assignment) return 'waiting';
    if (!WITH_A_ROOM.includes(assignment.state)) return 'ending';
    const screen = this.options.screen?.();
    if (!this.loaded || (screen && screen.missionId !== this.loaded.id)) return 'loading';

    const phase = this.takesPart ? this.loaded.host.phase : 'waiting';
    if (phase === null) return 'loading';
    // An amended egg may name more assets, under a picture that is already up.
    const { fingerprint } = this.loaded.mission.assets;
    const lacksAssets = screen && fingerprint && screen.assetsHeld !== fingerprint;
    if (phase === 'waiting') return lacksAssets ? 'loading' : 'ready';
    return phase === 'ending' ? 'ending' : 'running';
  }

  connected(): void {
    this.update({ online: true, dismissal: null });
  }

  disconnected(): void {
    this.leaveRoom();
    this.update({ online: false });
  }

  receive(message: ConsoleMessage): void {
    switch (message.type) {
      case 'pair':
        this.unload();
        this.hold.release();
        this.orders = null;
        return this.update({ pairingCode: message.code, orders: null, isCalling: false });
      case 'dismissed':
        return this.update({ dismissal: message.reason });
      case 'egg':
        // The console has let go of its place in the room, so it must ask for another.
        this.joinedMissionId = null;
        this.egg = message;
        return;
      case 'orders':
        this.orders = message.orders;
        return this.follow(message.orders);
      case 'identify':
        return this.notices.identify();
      case 'message':
        return this.notices.show(message.text);
      case 'reload':
        return this.options.onReload?.();
      case 'direct':
        return this.options.onDirection?.(message.direction);
      case 'review':
        return this.options.onReviewCommand?.(message.command);
    }
  }

  receiveFrame(frame: Uint8Array): void {
    const { loaded } = this;
    if (!loaded || this.joinedMissionId === null) return;
    loaded.host.receive(frame);
    if (loaded.host.world.latest('final')) this.hold.showResults(loaded.id);
  }

  /** The call is repeated in every report until the console's orders show that it has been heard. */
  callForHelp(): void {
    if (this.orders && !this.orders.helpCalled) this.update({ isCalling: true });
  }

  /** Call this at least once a tick. */
  advance(): void {
    if (this.absence !== this.currentAbsence()) this.attend();
    this.loaded?.host.advance();
    this.notices.advance();
    if (this.orders && this.hold.isOver(this.options.screen?.())) this.follow(this.orders);
    this.reviewUpdate();
    if (this.status.online && this.status.orders) this.reportIfDue();
  }

  /** A review station reads the spool afterwards, and has no use for the room. */
  private get takesPart(): boolean {
    return this.status.orders?.station.role !== 'review';
  }

  private reviewUpdate(): void {
    const isOutdated = this.status.dismissal === 'version' || this.orders?.update === 'due';
    const isUpdateDue = isOutdated && !this.hold.isShowing(this.options.screen?.());
    if (isUpdateDue !== this.status.isUpdateDue) this.update({ isUpdateDue });
  }

  private follow(latest: Orders): void {
    const screen = this.options.screen?.();
    const orders = screen ? this.hold.sift(this.status.orders, latest, screen) : latest;
    const isCalling = this.status.isCalling && !orders.helpCalled;
    if (this.hold.reason) return this.update({ orders, isCalling });

    const { assignment } = orders;
    if (assignment?.missionId !== this.loaded?.id) this.unload();
    const fault = assignment && !this.hasBuilt(assignment) ? this.load(assignment) : null;
    if (fault) this.unload();
    this.eggSerial = this.egg?.serial;
    this.update({ pairingCode: null, orders, fault, isCalling });
    this.attend();
  }

  /** Joins its mission's room if there is one, and stays out of it while its page is absent. */
  private attend(): void {
    this.absence = this.currentAbsence();
    if (this.absence) return this.leaveRoom();
    const { loaded, status } = this;
    const state = status.orders?.assignment?.state;
    const hasRoom = status.online && !this.hold.reason && state && WITH_A_ROOM.includes(state);
    if (loaded && hasRoom && this.takesPart && this.joinedMissionId !== loaded.id) {
      this.joinedMissionId = loaded.id;
      loaded.host.join();
    }
  }

  private currentAbsence(): Absence {
    const { screen, pageSilenceMs } = this.options;
    return absenceOf(this.status.orders?.assignment, screen?.(), pageSilenceMs?.() ?? 0);
  }

  private leaveRoom(): void {
    this.loaded?.host.leave();
    this.joinedMissionId = null;
  }

  /** Each connection brings the egg again, and only one that has been amended calls for a rebuild. */
  private hasBuilt({ seats }: Assignment): boolean {
    const { loaded, egg } = this;
    return (
      loaded !== null &&
      loaded.mission.files.egg === egg?.files.egg &&
      loaded.seats.join() === seats.join()
    );
  }

  /** Returns why the egg could not be loaded, if it could not. */
  private load({ missionId: id, seats }: Assignment): string | null {
    if (this.egg?.missionId !== id) return 'the console sent no egg';
    try {
      const mission = loadMission(this.egg.files);
      const host = new Host(mission, seats, (frame) => this.link.sendFrame(frame), this.options);
      this.loaded = { id, mission, seats, host };
      this.joinedMissionId = null;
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
    this.reporter.hurry();
    this.options.onStatus?.(this.status);
  }

  private reportIfDue(): void {
    const { state, eggSerial, absence } = this;
    const { fault: eggFault, isCalling } = this.status;
    const missionId = this.orders?.assignment?.missionId ?? null;
    const condition = { missionId, state, eggSerial, eggFault, absence, isCalling };
    this.reporter.reportIfDue(condition, this.options.screen?.() ?? BLANK_SCREEN);
  }
}
