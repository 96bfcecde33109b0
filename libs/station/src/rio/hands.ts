// The RIO board's reports as controls. Its throttle and pedals calibrate themselves as they move.
import type { RioAxes, RioReport } from '@podbay/formats';
import { clamp, HANDS_OFF, type Controls } from '@podbay/sim';
import { buttonControlsOf } from './buttons';

const THROTTLE_TRAVEL = 800;
const PEDAL_TRAVEL = 500;
const STICK = { deadZone: 5, full: 75 };
/**
 * Further than any control travels. Now and then noise passes a seven-bit check, and one wild
 * reading would spoil the calibration for good, so such a leap has to be seen twice.
 */
const MAX_LEAP = 1000;

export class RioHands {
  private axes: Partial<Controls> = {};
  private previous: RioAxes | null = null;
  private readonly rest = { throttle: -Infinity, left: Infinity, right: Infinity };
  private readonly held = new Set<number>();
  private readonly tapped = new Set<number>();

  hear(report: RioReport): void {
    if (report.type === 'axes') return this.move(report.values);
    if (report.type === 'release') return void this.held.delete(report.id);
    this.held.add(report.id);
    this.tapped.add(report.id);
  }

  /** The controls as they now are, with any press that came and went since the last time. */
  take(): Controls {
    const buttons = buttonControlsOf(new Set([...this.held, ...this.tapped]));
    this.tapped.clear();
    return { ...HANDS_OFF, ...this.axes, ...buttons };
  }

  private move(values: RioAxes): void {
    const { previous, rest } = this;
    this.previous = values;
    if (previous?.some((before, axis) => Math.abs((values[axis] ?? 0) - before) > MAX_LEAP)) return;

    const [throttle, left, right, stickY, stickX] = values;
    rest.throttle = Math.max(rest.throttle, throttle);
    rest.left = Math.min(rest.left, left);
    rest.right = Math.min(rest.right, right);
    const pressed = (travel: number): number => Math.min(travel / PEDAL_TRAVEL, 1);
    this.axes = {
      throttle: Math.min((rest.throttle - throttle) / THROTTLE_TRAVEL, 1),
      pedals: pressed(right - rest.right) - pressed(left - rest.left),
      stickX: deflectionOf(-stickX),
      stickY: deflectionOf(stickY),
    };
  }
}

function deflectionOf(reading: number): number {
  const beyond = reading - clamp(reading, -STICK.deadZone, STICK.deadZone);
  return clamp(beyond / (STICK.full - STICK.deadZone), -1, 1);
}
