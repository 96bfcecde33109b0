// A map's cameras as they are being edited, and whether the console has them yet.
import { readCam, writeCam, type CamFile, type TracksideCamera } from '@podbay/formats';
import { distance, type Point } from '../maths';
import type { View } from '../mech/sight';
import type { Mission } from '../mission/mission';
import { countChanges, reapplied } from './changes';
import { cameraAt, type Sweep } from './mount';

/** A draft as text, to outlast a reload or the mission. */
export interface DraftTexts {
  edited: string;
  written: string;
}

/** A camera that is made this near to another takes its place, which is how one is adjusted. */
const SAME_SPOT_METRES = 3;
const NO_CAMERAS: CamFile = { cameras: [], extras: [] };

export class CamDraft {
  readonly file: string;
  private edited: CamFile;
  private written: CamFile;
  private counted: number | null = null;

  /** @throws InputError for texts that are not `.cam` files. */
  constructor(
    private readonly mission: Mission,
    texts?: DraftTexts,
  ) {
    this.file = `${mission.egg.map}.cam`;
    this.written = this.read(texts?.written ?? mission.files.content[this.file]);
    this.edited = texts ? this.read(texts.edited) : this.written;
  }

  get cameras(): readonly TracksideCamera[] {
    return this.edited.cameras;
  }

  get texts(): DraftTexts {
    return { edited: writeCam(this.edited), written: writeCam(this.written) };
  }

  /** How many cameras have been made, changed or deleted since the console last had them. */
  get changes(): number {
    return (this.counted ??= countChanges(this.written, this.edited));
  }

  nearest(point: Point, withinMetres: number): TracksideCamera | undefined {
    const metresTo = ({ position }: TracksideCamera): number => distance(position, point);
    return this.cameras
      .filter((camera) => metresTo(camera) <= withinMetres)
      .sort((a, b) => metresTo(a) - metresTo(b))[0];
  }

  create(view: View, sweep: Sweep): { camera: TracksideCamera; isNew: boolean } {
    const old = this.nearest(view.eye, SAME_SPOT_METRES);
    if (old) {
      const camera = { ...cameraAt(view, sweep, old.id), type: old.type, extras: old.extras };
      this.edit(this.cameras.map((other) => (other === old ? camera : other)));
      return { camera, isNew: false };
    }
    const known = [...this.cameras, ...this.written.cameras, ...this.mission.cameras];
    const camera = cameraAt(view, sweep, Math.max(-1, ...known.map(({ id }) => id)) + 1);
    this.edit([...this.cameras, camera]);
    return { camera, isNew: true };
  }

  delete({ id }: TracksideCamera): void {
    this.edit(this.cameras.filter((camera) => camera.id !== id));
  }

  discard(): void {
    this.edited = this.written;
    this.counted = null;
  }

  /** Takes on the changes that an earlier draft never wrote. @throws InputError */
  carryOn({ written, edited }: DraftTexts): void {
    this.edit(reapplied(this.read(written), this.read(edited), this.edited).cameras);
  }

  /**
   * `base` is the file that the changes were made to. What is edited while `send` is under way is
   * still to be written. It rejects as `send` does.
   */
  async write(send: (text: string, base: string) => Promise<unknown>): Promise<void> {
    const sent = this.edited;
    await send(writeCam(sent), writeCam(this.written));
    this.written = sent;
    this.counted = null;
  }

  /** A map need not have a `.cam`. */
  private read(text = ''): CamFile {
    return text.trim() ? readCam(text, this.file) : NO_CAMERAS;
  }

  private edit(cameras: TracksideCamera[]): void {
    this.edited = { ...this.edited, cameras };
    this.counted = null;
  }
}
