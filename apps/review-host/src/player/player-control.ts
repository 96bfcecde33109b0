// All that can be done to a replay. Buttons, keys, gamepad, links and the console's remote come here.
import { itemAt, VIEW_KINDS, type ReviewCommand, type RoomState } from '@podbay/formats';
import type { ReviewView } from '@podbay/render';
import { awardsOf, scoreLinesOf, scoreRaceOf, toSeconds, toTicks, type Seat } from '@podbay/sim';
import { computed, reactive, shallowRef } from 'vue';
import type { Cue, PlaybackClock, Way } from '../playback-clock';
import type { Replay } from '../replay';
import type { LinkCue } from './cue-link';
import { marksOf, neighbourOf, runUpOf, type Moment } from './marks';

export type PlayerState = Pick<
  RoomState,
  'seconds' | 'lengthSeconds' | 'speed' | 'paused' | 'view'
>;

export class PlayerControl {
  /** The clock as it was last read, for the controls to show. */
  readonly cue: Cue;
  readonly view = shallowRef<ReviewView>({ kind: 'director', seat: 0, camera: null });
  /** What is wrong with the spool, or with a link's cue. Each stays until it is dismissed. */
  readonly notices = reactive(new Set<string>());
  /** For a component that has to start afresh with each replay. */
  readonly key = Symbol();
  /** The score lines of the pilot who is chosen. */
  readonly lines = computed(() =>
    this.allLines.value.filter(({ seat }) => seat === this.view.value.seat),
  );
  readonly isEnded = computed(() => this.cue.tick === this.replay.clock.endTick);
  /** These three are worked out when first shown, so that a debrief does not wait for them. */
  readonly race = computed(() => {
    const { playback } = this.replay;
    return scoreRaceOf(playback.mission.seats, awardsOf(playback));
  });
  readonly marks = computed(() => marksOf(this.replay.playback, this.race.value.leadChanges));
  private readonly allLines = computed(() => scoreLinesOf(this.replay.playback));

  constructor(readonly replay: Replay) {
    this.cue = reactive(replay.clock.read());
    if (replay.notice) this.notices.add(replay.notice);
  }

  get pilot(): Seat {
    return itemAt(this.replay.playback.mission.seats, this.view.value.seat);
  }

  /** A map with no cameras has no trackside view. */
  get viewKinds(): readonly ReviewView['kind'][] {
    const { cameras } = this.replay.playback.mission;
    return VIEW_KINDS.filter((kind) => kind !== 'trackside' || cameras.length > 0);
  }

  /** What a link to the present picture should name. */
  get linkCue(): LinkCue {
    const pilot = isOnPilot(this.view.value) ? this.pilot.callsign : undefined;
    return { seconds: toSeconds(this.cue.tick), pilot };
  }

  /** The state for a remote control. */
  read(): PlayerState {
    const { clock } = this.replay;
    const { tick, speed, paused } = clock.read();
    const [seconds, lengthSeconds] = [toSeconds(tick), toSeconds(clock.endTick)];
    const view = this.view.value;
    return { seconds, lengthSeconds, speed, paused: paused || tick === clock.endTick, view };
  }

  /** It leaves the commands that are for the room alone. */
  obey(command: ReviewCommand): void {
    if (command.type === 'view') return this.setView(command);
    this.operate((clock) => {
      if (command.type === 'pause') clock.set({ paused: true });
      else if (command.type === 'play') clock.play();
      else if (command.type === 'step') clock.step(command.ticks);
      else if (command.type === 'speed') clock.set({ speed: command.speed });
      else if (command.type === 'seek') clock.set({ tick: toTicks(command.seconds) });
    });
  }

  /** The controls answer at once, without waiting for the next frame. */
  operate(change: (clock: PlaybackClock) => void): void {
    change(this.replay.clock);
    this.readClock();
  }

  toggle(): void {
    this.operate((clock) => clock.toggle());
  }

  skip(seconds: number): void {
    this.operate((clock) => clock.skip(toTicks(seconds)));
  }

  readClock(): void {
    Object.assign(this.cue, this.replay.clock.read());
  }

  goTo({ seconds, pilot }: LinkCue): void {
    const { seats } = this.replay.playback.mission;
    const seat =
      seats.find(({ callsign }) => callsign === pilot) ??
      seats.find(({ callsign }) => callsign.toLowerCase() === pilot?.toLowerCase());
    if (seconds !== undefined) this.obey({ type: 'seek', seconds });
    if (seat) this.follow(seat.index);
    else if (pilot) this.notices.add(`Nobody called “${pilot}” flew this mission.`);
  }

  /** Whatever is left out stays as it is, and so does what this mission does not have. */
  setView(change: { [Key in keyof ReviewView]?: ReviewView[Key] | undefined }): void {
    const { seats, cameras } = this.replay.playback.mission;
    const view = this.view.value;
    const { kind = view.kind, seat = view.seat, camera = view.camera } = change;
    this.view.value = {
      kind: this.viewKinds.includes(kind) ? kind : view.kind,
      seat: seat < seats.length ? seat : view.seat,
      camera: camera === null || camera < cameras.length ? camera : view.camera,
    };
  }

  /** Puts the picture on a pilot: from their cockpit if it is in one, or else from behind. */
  follow(seat: number): void {
    this.setView({ seat, kind: isOnPilot(this.view.value) ? undefined : 'chase' });
  }

  /** The director takes no orders, so choosing a pilot takes the picture from it. */
  choosePilot(seat: number): void {
    if (this.view.value.kind === 'director') this.follow(seat);
    else this.setView({ seat });
  }

  /** Plays from just before a score line's moment, on its pilot, and no faster than life. */
  trace(line: Moment): void {
    const speed = Math.min(this.cue.speed, 1);
    this.operate((clock) => clock.set({ tick: runUpOf(line), speed, paused: false }));
    this.follow(line.seat);
  }

  /** Goes to just before a mark. The kind of view stays, and so does a pause. */
  visit(mark: Moment): void {
    this.operate((clock) => clock.set({ tick: runUpOf(mark) }));
    this.setView({ seat: mark.seat });
  }

  shiftMark(way: Way): void {
    const mark = neighbourOf(this.marks.value, this.replay.clock.read(), way);
    if (mark) this.visit(mark);
  }

  shiftLine(way: Way): void {
    const line = neighbourOf(this.lines.value, this.replay.clock.read(), way);
    if (line) this.trace(line);
  }

  seatBeside(way: Way): number {
    const { length } = this.replay.playback.mission.seats;
    return (this.view.value.seat + way + length) % length;
  }

  nextKind(): void {
    const { viewKinds } = this;
    this.setView({ kind: viewKinds[viewKinds.indexOf(this.view.value.kind) + 1] ?? viewKinds[0] });
  }

  /** After the last comes the best for the pilot. From any other view, it only goes to trackside. */
  nextCamera(): void {
    const { kind, camera } = this.view.value;
    const { cameras } = this.replay.playback.mission;
    const next = camera === null ? 0 : camera + 1;
    if (kind === 'trackside') this.setView({ camera: next < cameras.length ? next : null });
    else this.setView({ kind: 'trackside' });
  }
}

function isOnPilot({ kind }: ReviewView): boolean {
  return kind === 'chase' || kind === 'cockpit';
}
