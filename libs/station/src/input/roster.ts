// Tells which device each of the browser's gamepads is, so that one never takes another's place.
import { deviceOf, modelOf, type Device, type Pad, type Reading } from './device';

/** The browser's index for each device when it was last seen, by the device's id. */
type Places = Record<string, number>;

/** What is kept over a reload, so that no device takes the name or the job of one that is out. */
export interface RosterMemory {
  places?: Places;
  /** Not those that were plugged in, which a browser hides until a button is pressed again. */
  missing?: readonly Device[];
}

/** An axis that has moved by more than this has been reported, and not merely shivered. */
const NOISE = 0.03;

interface Connection {
  device: Device;
  padId: string;
  firstAxes: readonly number[];
  isLive: boolean[];
}

export class Roster {
  /** Every device that has been seen, plugged in or not. It is replaced when that changes. */
  devices: readonly Device[];
  private readonly places: Places;
  /** By the browser's index, which lasts only for as long as a device stays plugged in. */
  private readonly connections = new Map<number, Connection>();

  constructor({ places = {}, missing = [] }: RosterMemory = {}) {
    this.places = { ...places };
    this.devices = missing;
  }

  get memory(): RosterMemory {
    return { places: this.places, missing: this.devices.filter(({ isPlugged }) => !isPlugged) };
  }

  /** What each plugged device reads, by its id. */
  read(pads: readonly Pad[]): Map<string, Reading> {
    for (const [index, { device, padId }] of this.connections) {
      if (pads.some((pad) => pad.index === index && pad.id === padId)) continue;
      this.connections.delete(index);
      this.enrol({ ...device, isPlugged: false });
    }
    // Those that are back where they were have the first claim on their names.
    const isBack = (pad: Pad): number => Number(this.formerSelfOf(pad) !== undefined);
    const arrivals = pads.filter(({ index }) => !this.connections.has(index));
    for (const pad of arrivals.sort((a, b) => isBack(b) - isBack(a))) this.connect(pad);

    const readings = new Map<string, Reading>();
    for (const pad of pads) {
      const connection = this.connections.get(pad.index);
      if (connection) readings.set(connection.device.id, readingOf(pad, connection));
    }
    return readings;
  }

  /** Stops missing a device that is unplugged. */
  forget(id: string): void {
    this.devices = this.devices.filter((device) => device.isPlugged || device.id !== id);
  }

  private connect(pad: Pad): void {
    let device = this.formerSelfOf(pad);
    for (let ordinal = 1; !device || this.isPlugged(device.id); ordinal++)
      device = deviceOf(pad, ordinal);
    const isLive = pad.axes.map(() => device.layout === 'standard');
    this.connections.set(pad.index, { device, padId: pad.id, firstAxes: [...pad.axes], isLive });
    this.places[device.id] = pad.index;
    this.enrol(device);
  }

  private formerSelfOf(pad: Pad): Device | undefined {
    const prefix = `${modelOf(pad)}#`;
    const id = Object.keys(this.places).find(
      (id) => id.startsWith(prefix) && this.places[id] === pad.index && !this.isPlugged(id),
    );
    return id === undefined ? undefined : deviceOf(pad, Number(id.slice(prefix.length)));
  }

  private isPlugged(id: string): boolean {
    return this.devices.some((device) => device.id === id && device.isPlugged);
  }

  private enrol(device: Device): void {
    this.devices = this.devices.some(({ id }) => id === device.id)
      ? this.devices.map((other) => (other.id === device.id ? device : other))
      : [...this.devices, device];
  }
}

function readingOf({ axes, buttons }: Pad, connection: Connection): Reading {
  const { firstAxes, isLive } = connection;
  connection.isLive = axes.map(
    (value, axis) => isLive[axis] || Math.abs(value - (firstAxes[axis] ?? 0)) > NOISE,
  );
  const pressed = buttons.map((button) => button.pressed);
  return { keys: [], buttons: pressed, axes: [...axes], isLive: connection.isLive };
}
