// A RIO board as its protocol describes it. It shares no code with the driver, and has no imports,
// so that a browser test can put it into a page.

export class SimulatedBoard {
  /** Throttle, left pedal, right pedal, stick Y and stick X. */
  axes = [0, 0, 0, 0, 0];
  /** Each lamp's level, by its id. */
  lamps: Record<number, number> = {};
  resets = 0;
  /** It says nothing until it is reset. */
  isHung = false;
  refuses: (message: number[]) => boolean = () => false;
  private isStarted = false;
  private isHeld = false;

  constructor(private readonly send: (bytes: number[]) => void) {}

  setDtr(isHigh: boolean): void {
    this.isHeld = !isHigh;
    if (isHigh) return;
    this.resets++;
    this.lamps = {};
    this.isHung = this.isStarted = false;
  }

  /** Takes one message from the host. */
  receive(message: number[]): void {
    if (this.isHung || this.isHeld) return;
    const [opcode, id = 0, level = 0] = message;
    const isWhole = this.checked(message.slice(0, -1)).join() === message.join();
    if (!isWhole || this.refuses(message)) return this.send([0xfd]);
    this.send([0xfc]);
    if (opcode === 0x83) this.isStarted = true;
    if (opcode === 0x84) this.lamps[id] = level;
    if (opcode === 0x82 && this.isStarted) {
      const raw = this.axes.map((value) => (value + 16384) % 16384);
      this.send(this.checked([0x87, ...raw.flatMap((bits) => [bits % 128, (bits / 128) | 0])]));
    }
  }

  press(id: number): void {
    this.send(this.checked([0x88, id]));
  }

  release(id: number): void {
    this.send(this.checked([0x89, id]));
  }

  private checked(bytes: number[]): number[] {
    return [...bytes, bytes.reduce((sum, byte) => sum + byte, 0) % 128];
  }
}
