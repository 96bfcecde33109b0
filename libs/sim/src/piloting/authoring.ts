// Making, deleting and writing a map's cameras from the ship, and what its operator is told of each.
import type { TracksideCamera } from '@podbay/formats';
import type { View } from '../mech/sight';
import type { Now } from '../time';
import type { CamDraft } from './draft';
import { USUAL_SWEEP, type Sweep } from './mount';

export interface ShipNotice {
  tone: 'plain' | 'good' | 'bad';
  text: string;
}

/** What authoring needs of its station. */
export interface AuthoringDesk {
  now: Now;
  /** Gives the console a `.cam`. It rejects with the reason, when the console has not kept it. */
  send(text: string, base: string): Promise<unknown>;
  tell(notice: ShipNotice): void;
  /** The draft has been edited or written. */
  onChange(): void;
}

const CONFIRM_MS = 4000;

export class Authoring {
  sweep: Sweep = USUAL_SWEEP;
  private hasWorked = false;
  private isWriting = false;
  private discardsUntilMs = -Infinity;

  constructor(
    readonly draft: CamDraft,
    private readonly desk: AuthoringDesk,
  ) {}

  /** Something was done in this mission, and not all of it has been written. */
  get hasLeftWork(): boolean {
    return this.hasWorked && this.draft.changes > 0;
  }

  /** By its place in the file, from 1, as the console has it. */
  nameOf({ id }: TracksideCamera): string {
    const place = this.draft.cameras.findIndex((camera) => camera.id === id);
    return place < 0 ? 'A deleted camera' : `Camera ${place + 1}`;
  }

  create(view: View): void {
    const { camera, isNew } = this.draft.create(view, this.sweep);
    this.report(`${this.nameOf(camera)} ${isNew ? 'created' : 'replaced'}`);
  }

  delete(camera: TracksideCamera): void {
    const name = this.nameOf(camera);
    this.draft.delete(camera);
    this.report(`${name} deleted`);
  }

  /** It has to be asked twice. */
  discard(): void {
    const { draft, desk } = this;
    if (draft.changes === 0)
      return desk.tell({ tone: 'plain', text: 'There is nothing to discard' });
    if (desk.now() > this.discardsUntilMs) {
      this.discardsUntilMs = desk.now() + CONFIRM_MS;
      return desk.tell({ tone: 'plain', text: `Press again to discard ${changesOf(draft)}` });
    }
    this.discardsUntilMs = -Infinity;
    const text = `${changesOf(draft)} discarded`;
    draft.discard();
    this.report(text);
  }

  async write(): Promise<void> {
    const { draft, desk } = this;
    if (this.isWriting) return;
    if (draft.changes === 0) return desk.tell({ tone: 'plain', text: 'There is nothing to write' });
    this.isWriting = true;
    desk.tell({ tone: 'plain', text: 'Writing…' });
    try {
      await draft.write((text, base) => desk.send(text, base));
      this.report(`${draft.file} written. The next mission on this map will use it`, 'good');
    } catch (error) {
      desk.tell({
        tone: 'bad',
        text: `${draft.file} was not written: ${(error as Error).message}`,
      });
    } finally {
      this.isWriting = false;
    }
  }

  private report(text: string, tone: ShipNotice['tone'] = 'plain'): void {
    this.hasWorked = true;
    this.desk.tell({ tone, text });
    this.desk.onChange();
  }
}

export function changesOf({ changes }: Pick<CamDraft, 'changes'>): string {
  return changes === 1 ? '1 change' : `${changes} changes`;
}
