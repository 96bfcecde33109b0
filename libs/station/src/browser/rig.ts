// All that is plugged into a pod, or was, and what the operator is told of it.
import type { Action, StationSettings } from '@podbay/formats';
import type { Controls } from '@podbay/sim';
import { computed, shallowReactive, shallowRef, watch, watchEffect, type Ref } from 'vue';
import { KEYBOARD, type BoundDevice, type Reading } from '../input/device';
import { bindDevices } from '../input/profiles';
import { Roster } from '../input/roster';
import { Rumble, type Jolt } from '../input/rumble';
import type { StationPage } from './station-page';

/** What a device that binds itself calls the control for some actions. */
export interface GuideRow {
  actions: readonly Action[];
  label: string;
}

/** A device that is no gamepad, and works out its own controls. */
export interface AttachedDevice {
  name: string;
  read(): Controls;
  guide?: readonly GuideRow[];
}

const ROSTER_KEY = 'podbay.gamepads';

export class Rig {
  /** The keyboard, and then each gamepad, stick, throttle or pair of pedals. */
  readonly devices: Readonly<Ref<readonly BoundDevice[]>>;
  /** By name. Null is one that has been unplugged. */
  readonly attached = shallowReactive(new Map<string, AttachedDevice | null>());
  /** A browser knows of a keyboard or a mouse only once it has been used. */
  readonly used = shallowReactive(new Set<string>());
  readonly rumble = new Rumble();
  private readonly roster = new Roster(JSON.parse(sessionStorage.getItem(ROSTER_KEY) ?? '{}'));
  private readonly pads = shallowRef(this.roster.devices);

  constructor(
    station: StationPage,
    private readonly settings: Ref<StationSettings>,
  ) {
    this.devices = computed(() => bindDevices([KEYBOARD, ...this.pads.value], settings.value));
    watch(this.pads, () => sessionStorage.setItem(ROSTER_KEY, JSON.stringify(this.roster.memory)));
    watchEffect(() => {
      const controls = [...[...this.used].sort(), ...this.namesOf(true)];
      station.reportScreen({ controls, unplugged: this.namesOf(false) });
    });
  }

  /** What each gamepad reads, by its id. */
  readPads(): Map<string, Reading> {
    const readings = this.roster.read(pluggedPads());
    this.pads.value = this.roster.devices;
    return readings;
  }

  readAttached(): Map<string, Controls> {
    const controls = new Map<string, Controls>();
    for (const [name, device] of this.attached) if (device) controls.set(name, device.read());
    return controls;
  }

  attach(device: AttachedDevice): () => void {
    this.attached.set(device.name, device);
    return () => {
      if (this.attached.get(device.name) === device) this.attached.set(device.name, null);
    };
  }

  /** Counts a device that should have been attached by now as unplugged. */
  expect(name: string): void {
    if (!this.attached.has(name)) this.attached.set(name, null);
  }

  /** Stops missing an unplugged device, given its id, or the name of an attached one. */
  dismiss(id: string): void {
    if (this.attached.get(id) === null) this.attached.delete(id);
    this.roster.forget(id);
    this.pads.value = this.roster.devices;
  }

  shake(jolt: Jolt): void {
    const strength = jolt.strength * this.settings.value.rumble;
    if (strength === 0 || !this.rumble.admits(jolt, performance.now())) return;
    const effect = {
      duration: jolt.milliseconds,
      // The heavy motor is kept for heavy blows.
      strongMagnitude: strength * jolt.strength,
      weakMagnitude: strength,
    };
    // Most sticks have no motor, and a hidden page is refused its use.
    for (const pad of pluggedPads())
      pad.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => undefined);
  }

  private namesOf(isPlugged: boolean): string[] {
    const pads = this.devices.value.slice(1).filter((device) => device.isPlugged === isPlugged);
    const attached = [...this.attached].filter(([, device]) => (device !== null) === isPlugged);
    return [
      ...pads.map(({ name, source }) =>
        isPlugged && source === 'none' ? `${name} (not bound)` : name,
      ),
      ...attached.map(([name]) => name),
    ];
  }
}

function pluggedPads(): Gamepad[] {
  return navigator.getGamepads().filter((pad) => pad !== null);
}
