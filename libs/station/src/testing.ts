// A whole venue in one process: real stations and a real room, a fake clock, and a slow network.
import {
  concatBytes,
  DEFAULT_BROADCAST,
  DEFAULT_DEBRIEF,
  readJournal,
  stationSettingsSchema,
  type Assignment,
  type MissionState,
  type Orders,
  type StationReport,
  type StationRole,
} from '@podbay/formats';
import { between, botFor, Room, seededRandom, type Mission, type RoomLink } from '@podbay/sim';
import { Station, type StationOptions } from './station';

const STEP_MS = 4;

/** A screen's own hooks, and a network other than the usual one. */
interface Wiring extends Pick<StationOptions, 'onSent' | 'onReceived'> {
  delayMs?: (direction: 'up' | 'down') => number;
}

export function ordersFor(role: StationRole, assignment: Partial<Assignment> | null): Orders {
  return {
    station: { name: role, address: '', bayName: '', venueName: '', role, outOfService: null },
    assignment: assignment && {
      missionId: 1,
      state: 'loading',
      seats: [],
      scores: null,
      isVoid: false,
      holdSeconds: 0,
      heldByOperator: false,
      isSeated: false,
      isFirstFlight: false,
      mayChoose: false,
      ...assignment,
    },
    departure: null,
    helpCalled: false,
    broadcast: DEFAULT_BROADCAST,
    debrief: DEFAULT_DEBRIEF,
    next: null,
    settings: stationSettingsSchema.parse({}),
  };
}

export class Venue {
  room: Room;
  private time = 0;
  private readonly journal: Uint8Array[] = [];
  private readonly roomOptions = {
    now: () => this.time,
    journal: (bytes: Uint8Array) => void this.journal.push(bytes),
    onImpossible: (seat: number, deed: string) => {
      throw new Error(`Seed ${this.seed}: the room says that honest seat ${seat} ${deed}`);
    },
  };
  readonly screens: Screen[] = [];

  constructor(
    readonly mission: Mission,
    readonly seed: number,
  ) {
    this.room = new Room(mission, this.roomOptions);
  }

  get now() {
    return this.time;
  }

  add(role: StationRole, seats: number[] = [], wiring: Wiring = {}) {
    const random = seededRandom(this.seed, this.screens.length);
    const screen = new Screen(this, role, seats, random, wiring);
    this.screens.push(screen);
    return screen;
  }

  run(seconds: number, eachStep?: () => void) {
    for (const end = this.time + seconds * 1000; this.time < end; eachStep?.()) {
      this.time += STEP_MS;
      for (const screen of this.screens) screen.step();
      this.room.advance();
    }
  }

  /** As after a crash: what the journal had not been given is lost, and so is every connection. */
  restartConsole() {
    this.room = Room.recover(this.recording(), this.roomOptions);
    for (const screen of this.screens) screen.connect();
  }

  recording() {
    return readJournal(concatBytes(this.journal), 'journal');
  }
}

/** One direction of a connection. It keeps order. */
class Pipe {
  private readonly queue: { at: number; deliver: () => void }[] = [];

  constructor(private readonly delayMs: () => number) {}

  send(now: number, deliver: () => void) {
    this.queue.push({ at: now + this.delayMs(), deliver });
  }

  drain(now: number) {
    while (this.queue.length > 0 && this.queue[0].at <= now) this.queue.shift()?.deliver();
  }
}

/** A station, with a clock of its own that is neither set right nor running quite true. */
class Screen {
  station!: Station;
  frozen = false;
  /** Nothing is lost from a direction that is stalled: it waits. */
  stalled: ('up' | 'down')[] = [];
  report: StationReport | undefined;
  private up!: Pipe;
  private down!: Pipe;
  private link: RoomLink | undefined;

  constructor(
    private readonly venue: Venue,
    private readonly role: StationRole,
    private readonly seats: number[],
    private readonly random: () => number,
    private readonly wiring: Wiring,
  ) {
    this.reload();
  }

  get host() {
    return this.station.loaded?.host;
  }

  reload(page: Pick<StationOptions, 'screen' | 'pageSilenceMs'> = {}) {
    const { venue, random } = this;
    const [offset, rate] = [between(random, 0, 1e6), between(random, 0.999, 1.001)];
    const sendFrame = (frame: Uint8Array) => {
      const { link } = this;
      this.up.send(venue.now, () => link?.receive(frame));
    };
    const options = {
      now: () => offset + venue.now * rate,
      pilotFor: botFor,
      ...this.wiring,
      ...page,
    };
    this.station = new Station({ report: (report) => (this.report = report), sendFrame }, options);
    this.connect();
  }

  /** A new connection, losing whatever was on its way over the last. */
  connect() {
    const { venue, station, role, seats, random } = this;
    // The usual network delays by 10 to 90 ms, and now and then stalls.
    const { delayMs = () => (random() < 0.002 ? 400 : between(random, 10, 90)) } = this.wiring;
    const down = (this.down = new Pipe(() => delayMs('down')));
    this.up = new Pipe(() => delayMs('up'));
    this.link?.close();
    this.link = venue.room.connect({
      seats,
      send: (frame) => down.send(venue.now, () => station.receiveFrame(frame)),
      drop(reason) {
        throw new Error(`Seed ${venue.seed}: the room dropped a sound station: ${reason}`);
      },
    });

    const state: MissionState = venue.room.phase === 'waiting' ? 'loading' : 'running';
    station.disconnected();
    station.connected();
    station.receive({ type: 'egg', missionId: 1, files: venue.mission.files });
    station.receive({ type: 'orders', orders: ordersFor(role, { state, seats }) });
  }

  step() {
    if (!this.stalled.includes('up')) this.up.drain(this.venue.now);
    if (this.frozen) return;
    if (!this.stalled.includes('down')) this.down.drain(this.venue.now);
    this.station.advance();
  }
}
