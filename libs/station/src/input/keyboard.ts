// Keys as controls. A key is known by where it is, so the layout of its cap makes no difference.
import { clamp, HANDS_OFF, type Controls } from '@podbay/sim';

/** A key has no half way, so what it steers starts gently and ramps up while it is held. */
const RAMP = { from: 0.12, milliseconds: 550 };
const WALK_THROTTLE = 0.33;
const LOOK_KEYS = { KeyQ: 'left', KeyE: 'right', KeyR: 'behind', KeyZ: 'down' } as const;

export class Keyboard {
  /** When each key that is down went down. */
  private readonly held = new Map<string, number>();

  get codesDown(): string[] {
    return [...this.held.keys()];
  }

  press(code: string, now: number): void {
    if (!this.held.has(code)) this.held.set(code, now);
  }

  release(code: string): void {
    this.held.delete(code);
  }

  releaseAll(): void {
    this.held.clear();
  }

  read(now: number): Controls {
    const isDown = (...codes: string[]): boolean => codes.some((code) => this.held.has(code));
    const ramp = (code: string): number => {
      const since = this.held.get(code);
      return since === undefined ? 0 : clamp(RAMP.from + (now - since) / RAMP.milliseconds, 0, 1);
    };
    const isMoving = isDown('KeyW') !== isDown('KeyS');
    const pace = isDown('ShiftLeft', 'ShiftRight') ? WALK_THROTTLE : 1;
    return {
      stickX: ramp('ArrowRight') - ramp('ArrowLeft'),
      stickY: ramp('ArrowUp') - ramp('ArrowDown'),
      throttle: isMoving ? pace : 0,
      reverse: isMoving && isDown('KeyS'),
      pedals: ramp('KeyD') - ramp('KeyA'),
      triggers: [isDown('Space', 'Mouse0'), isDown('KeyF', 'Mouse2'), isDown('KeyG', 'Mouse1')],
      look: Object.entries(LOOK_KEYS).find(([code]) => isDown(code))?.[1] ?? HANDS_OFF.look,
      centreTorso: isDown('KeyC'),
      panic: isDown('KeyX'),
      commands: [],
    };
  }
}
