// A pod's two serial lines, each kept open on the port that its station's settings name.
import { SIGN_BAUD, type PortId, type SerialSettings } from '@podbay/formats';
import { shallowRef, watch } from 'vue';
import type { RioState } from '../../rio';
import type { Devices } from '../devices';
import type { StationPage } from '../station-page';
import { RIO_DEVICE, startRio } from './rio-session';
import { SerialLine } from './serial-line';
import { startSign } from './sign-session';
import { findPort, idOf, webSerial, type Serial } from './web-serial';

export const LINE_NAMES = ['rio', 'sign'] as const;
export type LineName = (typeof LINE_NAMES)[number];

const NEIGHBOURS = { rio: 'sign', sign: 'rio' } as const;
/** Looking again finds both a port that is plugged in and one that another program lets go of. */
const LOOK_AGAIN_MS = 1000;
/** Time for a board to be found, reset and read, before the operator is told that it is missing. */
const RIO_GRACE_MS = 10_000;

/** It stays connected for as long as the page is open. Null in a browser with no Web Serial. */
export function connectHardware(station: StationPage, devices: Devices): Hardware | null {
  const serial = webSerial();
  return serial ? new Hardware(serial, station, devices) : null;
}

export class Hardware {
  readonly rioState = shallowRef<RioState>('starting');
  readonly lines: Record<LineName, SerialLine>;

  constructor(
    private readonly serial: Serial,
    station: StationPage,
    private readonly devices: Devices,
  ) {
    this.lines = {
      rio: new SerialLine((wire) => startRio(wire, station, devices, this.rioState)),
      sign: new SerialLine((wire) => startSign(wire, station)),
    };
    for (const name of LINE_NAMES) {
      watch(
        () => JSON.stringify([this.settings[name], this.baudOf(name)]),
        () => void this.reopen(name),
      );
    }
    watch(
      () => this.settings.rio !== null,
      (isChosen, _, onCleanup) => {
        if (!isChosen) return;
        const grace = setTimeout(() => devices.rig.expect(RIO_DEVICE), RIO_GRACE_MS);
        onCleanup(() => clearTimeout(grace));
      },
      { immediate: true },
    );
    setInterval(() => void this.connect(), LOOK_AGAIN_MS);
  }

  get settings(): SerialSettings {
    return this.devices.settings.value.serial;
  }

  /** Has the browser ask which port. It rejects with a `NotFoundError` if none is picked. */
  async choose(name: LineName): Promise<void> {
    const port = await this.serial.requestPort();
    const ports = await this.serial.getPorts();
    const neighbour = NEIGHBOURS[name];
    const changes: Partial<Record<LineName, PortId | null>> = { [name]: idOf(port, ports) };
    // One more port may have changed the neighbour's place in the order.
    const { port: held } = this.lines[neighbour];
    if (held) changes[neighbour] = held === port ? null : idOf(held, ports);
    this.change(changes);
  }

  change(changes: Partial<SerialSettings>): void {
    const serial = { ...this.settings, ...changes };
    // They are in force at once, and the set-up screen says so if the console has not kept them.
    this.devices.saveSettings({ ...this.devices.settings.value, serial }).catch(() => undefined);
  }

  private baudOf(name: LineName): number {
    return name === 'rio' ? this.settings.rioBaud : SIGN_BAUD;
  }

  private async reopen(name: LineName): Promise<void> {
    await this.lines[name].close();
    // A board that has been given up is not one that the operator should look for.
    if (!this.settings.rio) this.devices.rig.dismiss(RIO_DEVICE);
    await this.connect();
  }

  private async connect(): Promise<void> {
    if (LINE_NAMES.every((name) => !this.settings[name] || this.lines[name].port)) return;
    const ports = await this.serial.getPorts();
    for (const name of LINE_NAMES) {
      const [line, id, other] = [this.lines[name], this.settings[name], NEIGHBOURS[name]];
      if (!id || line.port) continue;
      const port = findPort(id, ports, { id: this.settings[other], port: this.lines[other].port });
      if (port) line.open(port, this.baudOf(name));
      else line.fault.value = null;
    }
  }
}
