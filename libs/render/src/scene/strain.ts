// Knows when drawing may block a sound page for seconds, so that nobody takes that for a hang.

/** A driver does much of its compiling and uploading in the frames after it was asked to. */
export const SETTLING_FRAMES = 30;

export class Strain {
  private framesLeft = 0;

  constructor(private readonly onChange?: (isStrained: boolean) => void) {}

  /** Call this before the work, since nothing can be said during it. */
  begin(): void {
    if (this.framesLeft === 0) this.onChange?.(true);
    this.framesLeft = SETTLING_FRAMES;
  }

  noteEasyFrame(): void {
    if (this.framesLeft > 1) this.framesLeft--;
    else this.end();
  }

  end(): void {
    if (this.framesLeft > 0) this.onChange?.(false);
    this.framesLeft = 0;
  }
}
