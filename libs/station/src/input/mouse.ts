// The mouse as a stick. A stick is a rate, so movement is owed to the torso and paid off in time.
import { clamp, moveToward } from '@podbay/sim';

/** How far the mouse goes for one second of full stick. */
const PIXELS_PER_SECOND = { x: 900, y: 420 };
/** It means to pay off what is owed in this long. */
const SETTLE_SECONDS = 0.06;
/** More than this is forgiven, so that the aim never sails on long after the hand has stopped. */
const MAX_OWED_SECONDS = 0.3;
const DEAD_ZONE = 0.004;

class Axis {
  private owedSeconds = 0;
  private stick = 0;

  move(seconds: number): void {
    this.owedSeconds = clamp(this.owedSeconds + seconds, -MAX_OWED_SECONDS, MAX_OWED_SECONDS);
  }

  read(elapsedSeconds: number): number {
    this.owedSeconds = moveToward(this.owedSeconds, 0, Math.abs(this.stick) * elapsedSeconds);
    const stick = clamp(this.owedSeconds / Math.max(SETTLE_SECONDS, elapsedSeconds), -1, 1);
    this.stick = Math.abs(stick) < DEAD_ZONE ? 0 : stick;
    return this.stick;
  }
}

export class Mouse {
  private readonly x = new Axis();
  private readonly y = new Axis();
  private readAt = 0;

  move(pixelsRight: number, pixelsDown: number): void {
    this.x.move(pixelsRight / PIXELS_PER_SECOND.x);
    this.y.move(-pixelsDown / PIXELS_PER_SECOND.y);
  }

  read(now: number): { stickX: number; stickY: number } {
    const elapsedSeconds = (now - this.readAt) / 1000;
    this.readAt = now;
    return { stickX: this.x.read(elapsedSeconds), stickY: this.y.read(elapsedSeconds) };
  }
}
