// Runs the room's flow: it brings it orders, commands and time, opens its spools, and works the player.
import {
  DEFAULT_DEBRIEF,
  spoolName,
  TICKS_PER_SECOND,
  type DebriefOrders,
  type ReviewCommand,
  type RoomState,
  type SpoolId,
} from '@podbay/formats';
import { toSeconds, toTicks, type Now } from '@podbay/sim';
import { shallowRef } from 'vue';
import type { Cue } from '../playback-clock';
import type { LinkCue, PlayerControl } from '../player';
import type { SpoolStore } from '../spool-store';
import type { BookmarkShelf } from './bookmark';
import { advance, reopened, type FlowEvent } from './flow';
import { Opener, type Opened } from './opener';
import { roomStateOf } from './room-state';
import { EMPTY_ROOM, isOwed, turnOf, type Flow } from './turn';

export interface DeckOptions {
  store: Pick<SpoolStore, 'read'>;
  shelf: BookmarkShelf;
  now: Now;
  /** The room's time stands while it is out of service, or out of view as in a trial. */
  isOnShow(): boolean;
}

export class Deck {
  readonly flow = shallowRef<Flow>(EMPTY_ROOM);
  /** The spool of the turn that is on. */
  readonly opened = shallowRef<Opened | null>(null);
  /** Of the turns that have begun. */
  readonly turnCount = shallowRef(0);
  readonly opener: Opener;
  /** The debrief's, which moves on smoothly between the flow's steps. */
  readonly clock = { read: (): Cue => this.readClock() };
  orders = DEFAULT_DEBRIEF;
  private steppedAtMs: number;
  private isSceneAwaited = false;
  /** From the bookmark, until the spool that they are for has opened. */
  private resuming: ReviewCommand[] = [];

  constructor(private readonly options: DeckOptions) {
    this.opener = new Opener(options.store, options.now, (opened) => this.putOn(opened));
    this.steppedAtMs = options.now();
  }

  get state(): RoomState {
    const state = roomStateOf(this.flow.value, this.control, this.orders.startSeconds);
    return { ...state, failure: this.opener.failure.value?.message ?? null };
  }

  follow(orders: DebriefOrders): void {
    this.orders = orders;
    const bookmark = this.flow.value.heard ? null : this.options.shelf.read();
    if (bookmark) [this.flow.value, this.resuming] = [reopened(bookmark.flow), bookmark.commands];
    this.hear({ type: 'ended', missions: orders.ended });
  }

  /** Brings the flow up to the present, and then takes the event. Call it bare a few times a second. */
  hear(event?: FlowEvent): void {
    const seconds = this.unsteppedSeconds();
    this.steppedAtMs = this.options.now();
    const { startSeconds, lengthSeconds } = this.orders;
    const isPlayerMoving = this.isHandsOn && this.control?.read().paused === false;
    const time = { type: 'time', seconds, startSeconds, isPlayerMoving } as const;
    const flow = (this.flow.value = (event ? [time, event] : [time]).reduce(
      advance,
      this.flow.value,
    ));

    if (!flow.on) this.opened.value = null;
    const opened = this.opened.value;
    const isOpen = opened?.spool && opened.spool === flow.opening?.spool;
    if (isOpen && opened.cutSeconds === lengthSeconds) return this.putOn(opened);
    this.opener.follow(flow.opening, lengthSeconds);
    if (flow.heard) this.options.shelf.write({ flow, commands: this.commandsToResume() });
  }

  obey(command: ReviewCommand): void {
    const { on } = this.flow.value;
    this.resuming = [];
    switch (command.type) {
      case 'send': {
        const { spool, title = spoolName(spool), seconds, pilot } = command;
        const cue = seconds === undefined && pilot === undefined ? null : { seconds, pilot };
        return this.hear({ type: 'send', turn: turnOf({ spool, title }, cue) });
      }
      case 'start':
      case 'hold':
      case 'skip':
        return this.hear(command);
      case 'play':
        if (on && isOwed(on)) return this.hear({ type: 'start' });
        break;
      case 'pause':
        if (!this.isHandsOn) return this.hear({ type: on?.phase === 'ready' ? 'hold' : 'pause' });
    }
    this.takeControls();
    this.control?.obey(command);
    this.hear({ type: 'touch' });
  }

  /** Opens a stored spool or a local file at once, hands on. */
  pick(source: SpoolId | File, cue: LinkCue = {}): void {
    const isFile = source instanceof File;
    if (isFile) this.opener.file = source;
    this.opener.failure.value = null;
    this.resuming = [];
    const billing = isFile
      ? { spool: null, title: source.name }
      : { spool: source, title: spoolName(source) };
    this.hear({ type: 'pick', turn: turnOf(billing, cue) });
  }

  /** The player takes up a debrief's highlight where it is, and otherwise starts from the launch. */
  takeControls(): void {
    const { on } = this.flow.value;
    const opened = this.opened.value;
    if (!on || !opened || this.isHandsOn) return;
    const { segment, tick } = opened.reel.at(on.phase === 'debrief' ? on.seconds : 0);
    playFrom(opened.control, { seconds: segment.kind === 'clip' ? toSeconds(tick) : 0 });
    this.hear({ type: 'enter', phase: 'player' });
  }

  /** A debrief waits for its scene, so that nobody misses the start. */
  awaitScene(isAwaited: boolean): void {
    this.hear();
    this.isSceneAwaited = isAwaited;
  }

  private get control(): PlayerControl | undefined {
    return this.opened.value?.control;
  }

  private get isHandsOn(): boolean {
    return this.flow.value.on?.phase === 'player';
  }

  private putOn(opened: Opened | null): void {
    const { opening } = this.flow.value;
    const resuming = this.resuming.splice(0);
    if (!opened) return this.hear({ type: 'failed' });
    // The time that the opening took belongs to the turn before.
    this.steppedAtMs = this.options.now();
    this.opened.value = opened;
    this.turnCount.value++;
    if (resuming.length > 0) for (const command of resuming) opened.control.obey(command);
    else if (opening?.cue) playFrom(opened.control, opening.cue);
    const { seconds, playback } = opened.reel;
    const pilots = playback.mission.seats.map(({ callsign, color, bot }) => {
      return { callsign, color, isBot: bot !== null };
    });
    this.hear({ type: 'opened', lengthSeconds: seconds, pilots });
  }

  private commandsToResume(): ReviewCommand[] {
    const player = this.isHandsOn && this.flow.value.on?.spool ? this.control?.read() : undefined;
    if (!player) return this.resuming;
    const { seconds, speed, paused, view } = player;
    return [
      { type: paused ? 'pause' : 'play' },
      { type: 'seek', seconds },
      { type: 'speed', speed },
      { type: 'view', kind: view.kind, seat: view.seat ?? undefined, camera: view.camera },
    ];
  }

  private unsteppedSeconds(): number {
    const isStaging = this.isSceneAwaited && this.flow.value.on?.phase === 'debrief';
    const isStanding = isStaging || !this.options.isOnShow();
    return isStanding ? 0 : (this.options.now() - this.steppedAtMs) / 1000;
  }

  private readClock(): Cue {
    const { on, isHeld } = this.flow.value;
    const { phase, seconds = 0, lengthSeconds = 0, isPaused } = on ?? {};
    if (phase !== 'debrief')
      return { tick: phase === 'ranking' ? toTicks(lengthSeconds) : 0, speed: 1, paused: true };
    const paused = isPaused || isHeld || this.isSceneAwaited || !this.options.isOnShow();
    const now = Math.min(seconds + (paused ? 0 : this.unsteppedSeconds()), lengthSeconds);
    return { tick: now * TICKS_PER_SECOND, speed: 1, paused };
  }
}

function playFrom(control: PlayerControl, { seconds = 0, pilot }: LinkCue): void {
  control.operate((clock) => clock.set({ speed: 1, paused: false }));
  control.goTo({ seconds, pilot });
}
