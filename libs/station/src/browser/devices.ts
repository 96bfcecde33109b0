// Samples every device of a pod, and sends what the pilot is doing to the Worker.
import type { Action, StationSettings } from '@podbay/formats';
import { HANDS_OFF, Panel, type Controls, type Seat, type SoftKeyPlace } from '@podbay/sim';
import { computed, shallowRef, triggerRef, watch, type Ref } from 'vue';
import { commandOf, menuMoveOf, softKeyOf, type MenuMove } from '../input/actions';
import { KEYBOARD, type Reading } from '../input/device';
import { Hands, type Press } from '../input/hands';
import { joinArrows, labelsOf, spell } from '../input/labels';
import { mergeControls } from '../input/merge';
import { SettingsStore, type Saving } from '../input/settings-store';
import { Keys } from './keys';
import { Listeners } from './listeners';
import { Rig, type AttachedDevice } from './rig';
import type { StationPage } from './station-page';

export type { AttachedDevice, GuideRow } from './rig';

/** One look at every device. */
export interface Sample {
  readings: ReadonlyMap<string, Reading>;
  controls: Controls;
  held: ReadonlySet<Action>;
}

/** With no mission there are no ticks, and yet a trigger or a call must be heard. */
const IDLE_POLL_MS = 30;

export function readDevices(station: StationPage): Devices {
  return new Devices(station);
}

export class Devices {
  readonly rig: Rig;
  readonly settings: Readonly<Ref<StationSettings>>;
  readonly saving: Readonly<Ref<Saving>>;
  /** Whether anything but the keyboard can fly. */
  readonly hasGamepad: Readonly<Ref<boolean>>;
  /** The mouse aims only once a click has given it to the page. */
  readonly hasMouse: Readonly<Ref<boolean>>;
  /** The soft keys of the seat that is being flown. */
  readonly panel = shallowRef<Panel | null>(null);
  readonly isGrounded = shallowRef(false);
  private readonly store: SettingsStore;
  private readonly keys: Keys;
  private readonly hands = new Hands();
  private readonly triggers = new Listeners();
  private readonly menus = new Listeners<MenuMove>();
  private readonly samples = new Listeners<Sample>();
  private sent = { controls: HANDS_OFF, at: 0 };

  constructor(private readonly station: StationPage) {
    this.store = new SettingsStore((settings) => station.request('PUT', 'settings', settings));
    ({ settings: this.settings, saving: this.saving } = this.store);
    this.rig = new Rig(station, this.settings);
    this.keys = new Keys({
      claims: (code) => !this.isGrounded.value && this.isBound(code),
      wantsSpace: () => this.isGrounded.value || this.isInFlight(),
      onChange: () => this.sample(),
      onArrow: (move) => this.isGrounded.value || this.menus.call(move),
      onUse: (name) => this.rig.used.add(name),
    });
    this.hasMouse = this.keys.hasMouse;
    this.hasGamepad = computed(
      () =>
        this.rig.devices.value.slice(1).some((pad) => pad.isPlugged && pad.bindings.length > 0) ||
        [...this.rig.attached.values()].some(Boolean),
    );

    const sync = { immediate: true, flush: 'sync' } as const;
    watch(station.status, ({ orders }) => orders && this.store.follow(orders.settings), sync);
    // An amended egg brings another feed, and the pilot keeps their pages through it.
    watch(
      () => this.flightName(),
      () => (this.panel.value = this.seat ? new Panel(this.seat) : null),
      sync,
    );
    station.onTick(() => {
      this.sample();
      this.feelMission();
    });
    setInterval(() => {
      if (performance.now() - this.sent.at > IDLE_POLL_MS / 2) this.sample();
    }, IDLE_POLL_MS);
  }

  /** They are in force at once. @throws Error with the reason, when the console has not kept them. */
  saveSettings(settings: StationSettings): Promise<void> {
    return this.store.save(settings);
  }

  /** While they are grounded the devices are read, but fly nothing. */
  ground(isGrounded: boolean): void {
    this.isGrounded.value = isGrounded;
  }

  pressSoftKey(place: SoftKeyPlace): void {
    const [panel, instruments] = [this.panel.value, this.station.feed.value?.instruments];
    if (!panel || !instruments || this.isGrounded.value) return;
    const { commands, centreTorso } = panel.press(place, instruments.attributes);
    triggerRef(this.panel);
    this.station.sendControls(
      mergeControls(this.sent.controls, { ...HANDS_OFF, commands, centreTorso }),
    );
  }

  /** Calling what it returns counts as unplugging the device. */
  attach(device: AttachedDevice): () => void {
    return this.rig.attach(device);
  }

  /** Keys typed in another of the pod's windows count too. */
  listenTo(window: Window): () => void {
    return this.keys.listenTo(window);
  }

  /** A pull of any trigger on any device, with or without a mech. */
  onTrigger(listener: () => void): () => void {
    return this.triggers.add(listener);
  }

  /** A stick, a hat or the arrows. */
  onMenu(listener: (move: MenuMove) => void): () => void {
    return this.menus.add(listener);
  }

  onSample(listener: (sample: Sample) => void): () => void {
    return this.samples.add(listener);
  }

  /** `strength` is from 0 to 1. */
  rumble(strength: number, milliseconds: number): void {
    this.rig.shake({ strength, milliseconds });
  }

  /** What a pilot should look for to work some actions, such as `['W', 'S']`. It is reactive. */
  labelsOf(...actions: Action[]): string[] {
    const guide = [...this.rig.attached.values()].flatMap((device) => device?.guide ?? []);
    const rows = guide.filter((row) => row.actions.some((action) => actions.includes(action)));
    if (rows.length > 0) return joinArrows([...new Set(rows.map(({ label }) => label))]);
    return labelsOf(actions, this.rig.devices.value);
  }

  /** Puts labels in the place of actions in braces, as in "Hold {panic} to eject." */
  spell(text: string): string {
    return spell(text, (actions) => this.labelsOf(...actions));
  }

  private get seat(): Seat | undefined {
    const feed = this.station.feed.value;
    return feed?.mission.seats[feed.seat ?? -1];
  }

  private flightName(): string {
    const { index, experience, blueprint } = this.seat ?? {};
    return [this.station.feed.value?.missionId, index, experience, blueprint?.name].join();
  }

  private isInFlight(): boolean {
    const phase = this.station.feed.value?.now().phase;
    return phase === 'countdown' || phase === 'running' || phase === 'paused';
  }

  private isBound(code: string): boolean {
    const bindings = this.rig.devices.value[0]?.bindings ?? [];
    return bindings.some(({ input }) => input.kind === 'key' && input.code === code);
  }

  /** It is also called at each change of a key, so that the shortest tap is never missed. */
  private sample(): void {
    const { rig, seat, keys } = this;
    const at = performance.now();
    const readings = rig.readPads().set(KEYBOARD.id, keys.reading);
    const grip = this.hands.read(rig.devices.value, readings, rig.readAttached(), at);
    const controls = mergeControls(grip.controls, { ...HANDS_OFF, ...keys.mouse.read(at) });
    const isGrounded = this.isGrounded.value;
    const pressed = isGrounded ? [] : grip.pressed;

    // With no mech a command is lost, rather than kept for the next.
    const mech = this.station.feed.value?.instruments && seat;
    const commands = pressed.flatMap(({ action }) => (mech && commandOf(action, mech)) ?? []);
    const flown = isGrounded ? HANDS_OFF : controls;
    this.station.sendControls({ ...flown, commands: [...flown.commands, ...commands] });
    this.sent = { controls: { ...flown, commands: [] }, at };
    for (const press of pressed) this.answer(press);
    this.samples.call({ readings, controls, held: grip.held });
  }

  private answer(press: Press): void {
    const [softKey, move] = [softKeyOf(press.action), menuMoveOf(press)];
    if (softKey) this.pressSoftKey(softKey);
    if (move) this.menus.call(move);
    if (press.action.startsWith('trigger')) this.triggers.call();
    if (press.action === 'callOperator') this.station.callForHelp();
  }

  private feelMission(): void {
    const [feed, seat] = [this.station.feed.value, this.seat];
    const jolt =
      feed && seat && this.rig.rumble.joltOf(feed.world.events, seat.index, feed.now().tick);
    if (jolt) this.rig.shake(jolt);
  }
}
