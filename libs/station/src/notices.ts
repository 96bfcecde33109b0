// What the operator has a station show for a while: its name, or a message.
import type { StationStatus } from '@podbay/formats';
import type { Now } from '@podbay/sim';

const IDENTIFY_MS = 6000;
/** A pilot in a fight reads in glances. */
const READING_MS = { atLeast: 10_000, perCharacter: 80 };

type Shown = Pick<StationStatus, 'message' | 'isIdentifying'>;

export class Notices {
  private identifyUntilMs = Infinity;
  private messageUntilMs = Infinity;

  constructor(
    private readonly now: Now,
    private readonly onChange: (change: Partial<Shown>) => void,
  ) {}

  identify(): void {
    this.identifyUntilMs = this.now() + IDENTIFY_MS;
    this.onChange({ isIdentifying: true });
  }

  /** It takes the place of any earlier message. */
  show(message: string): void {
    this.messageUntilMs =
      this.now() + READING_MS.atLeast + message.length * READING_MS.perCharacter;
    this.onChange({ message });
  }

  /** Takes down whatever has had its time. */
  advance(): void {
    const now = this.now();
    if (now >= this.identifyUntilMs) {
      this.identifyUntilMs = Infinity;
      this.onChange({ isIdentifying: false });
    }
    if (now >= this.messageUntilMs) {
      this.messageUntilMs = Infinity;
      this.onChange({ message: null });
    }
  }
}
