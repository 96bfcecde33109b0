// A camera ship on a fake clock, over a world that a test lays out by hand.
import { writeCam, type TracksideCamera } from '@podbay/formats';
import { classicDirector } from '../director/classic';
import { filmShot } from '../director/film';
import { DEGREE } from '../maths';
import { HANDS_OFF, type Controls } from '../mech/controls';
import { stand, tell, worldOf } from '../testing';
import { World } from '../world/world';
import type { ShipNotice } from './authoring';
import { CameraShip } from './camera-ship';
import { CamDraft } from './draft';
import { cameraAt } from './mount';

export const DRIVE = { triggers: [true, false, false] } as const;
export const PRESS = {
  manual: { triggers: [false, false, true] },
  clamp: { triggers: [false, true, false] },
  nextCamera: { look: 'right' },
  previousCamera: { look: 'left' },
  nextPilot: { look: 'down' },
  previousPilot: { look: 'behind' },
  create: { ...DRIVE, look: 'down' },
  delete: { ...DRIVE, look: 'behind' },
  write: { panic: true },
  discard: { ...DRIVE, panic: true },
} as const satisfies Record<string, Partial<Controls>>;

/** They stand far out on the open plain, facing -Z, and pan 40° each way. */
export const CAMERAS: TracksideCamera[] = [0, 500].map((x, id) =>
  cameraAt({ eye: { x, y: 10, z: 2100 }, yaw: 0, pitch: 0 }, { pan: 40 * DEGREE, tilt: 0.5 }, id),
);

const CAM = `${writeCam({ cameras: CAMERAS, extras: [] })}\n[notes]\nby=Ada\n`;
const MISSION = worldOf([{}, {}, {}], {}, { 'grass.cam': CAM }).mission;

export class ShipRig {
  readonly world: World;
  readonly ship: CameraShip;
  readonly notices: ShipNotice[] = [];
  send: (text: string) => Promise<unknown> = async () => undefined;
  tick = 0;
  private nowMs = 0;

  constructor() {
    this.world = new World(MISSION);
    this.ship = new CameraShip(MISSION, new CamDraft(MISSION), {
      now: () => this.nowMs,
      send: (text) => this.send(text),
      tell: (notice) => this.notices.push(notice),
      onChange: () => undefined,
    });
    this.film();
  }

  get said(): string | undefined {
    return this.notices.at(-1)?.text;
  }

  /** Two pilots stand before the first camera, and the third is behind it. */
  launch(): this {
    const timing = { startRoomTick: 0, startTick: 0, holdTick: null, endTick: 3600 };
    tell(this.world, 0, { kind: 'schedule', tick: 0, ...timing });
    stand(this.world, 0, { x: -30, z: 2000 });
    stand(this.world, 1, { x: 30, z: 2030 });
    stand(this.world, 2, { x: 0, z: 2200 });
    this.film();
    return this;
  }

  film(): { isDirected: boolean } {
    const { world, tick } = this;
    const shot = classicDirector().shotAt(world, tick);
    const directed = shot && filmShot(world, shot, tick, this.ship.elevation);
    return { isDirected: this.ship.take(world, tick, directed) === directed };
  }

  /** Holds the controls for some wall time, while the mission clock waits, and lets go. */
  hold(controls: Partial<Controls>, seconds = 0): void {
    this.ship.hold({ ...HANDS_OFF, ...controls });
    for (let tenth = 0; tenth < seconds * 10; tenth++) {
      this.nowMs += 100;
      this.film();
    }
    this.ship.hold(HANDS_OFF);
    this.film();
  }

  press(...buttons: (keyof typeof PRESS)[]): void {
    for (const button of buttons) this.hold(PRESS[button]);
  }
}
