// The mechs that a sensor has found, which it follows from one sweep to the next.
import type { Presence } from '../world/world';
import type { Contact } from './chassis';

export class Tracks {
  /** By seat. */
  private readonly tracks: ({ contact: Contact; sweep: number } | undefined)[] = [];
  private sweep = 0;
  private others: readonly Presence[] = [];
  private listed: Contact[] | null = null;

  /** They are brought up to date only when they are asked for, which in most ticks they are not. */
  get contacts(): readonly Contact[] {
    return (this.listed ??= this.list());
  }

  /** Takes this tick's mechs. */
  follow(others: readonly Presence[]): void {
    this.others = others;
    this.listed = null;
  }

  /** Whatever it does not then `find` is lost. */
  startSweep(): void {
    this.sweep++;
  }

  find({ seat, pose, isProtected }: Presence, inSight: boolean, isAlly: boolean): void {
    const track = (this.tracks[seat.index] ??= {
      contact: {
        seat: seat.index,
        x: pose.x,
        y: pose.y,
        z: pose.z,
        heading: pose.heading,
        speed: pose.speed,
        centreHeight: seat.blueprint.centreHeight,
        inSight,
        isProtected,
        isAlly,
      },
      sweep: this.sweep,
    });
    track.sweep = this.sweep;
    track.contact.inSight = inSight;
    track.contact.isProtected = isProtected;
  }

  private list(): Contact[] {
    const contacts: Contact[] = [];
    for (const { seat, pose } of this.others) {
      const track = this.tracks[seat.index];
      if (track?.sweep !== this.sweep) continue;
      const { contact } = track;
      contact.x = pose.x;
      contact.y = pose.y;
      contact.z = pose.z;
      contact.heading = pose.heading;
      contact.speed = pose.speed;
      contacts.push(contact);
    }
    return contacts;
  }
}
