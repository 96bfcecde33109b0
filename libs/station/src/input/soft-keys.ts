// The keys and gamepad buttons that send commands. One press is one command, however long it is held.
import type { Command, Handling } from '@podbay/sim';

export interface SoftKey {
  action: string;
  /** A key's code, and a gamepad button's place in the standard layout. */
  code: string;
  button?: number;
  /** What a pilot's level must put in their hands for it to work. */
  needs?(handling: Handling): boolean;
}

const isEngineer = ({ advancedDamage }: Handling): boolean => advancedDamage;
const SOFT_KEYS: readonly SoftKey[] = [
  { action: 'targetNearest', code: 'KeyT', button: 10 },
  { action: 'targetNext', code: 'KeyY', button: 3 },
  { action: 'searchlight', code: 'KeyL', button: 8 },
  { action: 'thermalSight', code: 'KeyN', button: 9 },
  { action: 'voiceAssist', code: 'KeyM' },
  { action: 'flush', code: 'KeyB', button: 0, needs: ({ heat }) => heat === 'on' },
  { action: 'clearJam', code: 'KeyJ', button: 2, needs: ({ criticals }) => criticals },
  { action: 'dump', code: 'Backspace', needs: isEngineer },
  { action: 'seekUp', code: 'Equal', needs: isEngineer },
  { action: 'seekDown', code: 'Minus', needs: isEngineer },
];

/** The mech that the keys work. */
export interface Panel {
  handling: Handling;
  /** The names of its condensers. The nth is worked by the key for n. */
  loops: readonly string[];
}

export function softKeysOf(handling: Handling): SoftKey[] {
  return SOFT_KEYS.filter(({ needs }) => needs?.(handling) ?? true);
}

export class SoftKeys {
  private wasDown: readonly (string | number)[] = [];

  /** `down` holds key codes and gamepad buttons. With no mech, a press is lost. */
  read(down: readonly (string | number)[], panel: Panel | null): Command[] {
    const pressed = down.filter((key) => !this.wasDown.includes(key));
    this.wasDown = down;
    return panel ? pressed.flatMap((key) => commandOf(key, panel) ?? []) : [];
  }
}

function commandOf(key: string | number, { handling, loops }: Panel): Command | undefined {
  const digit = /^Digit([1-9])$/.exec(String(key))?.[1];
  if (digit && handling.valvesByHand) {
    const subsystem = loops[Number(digit) - 1];
    return subsystem === undefined ? undefined : { subsystem, action: 'valve' };
  }
  const softKey = softKeysOf(handling).find(({ code, button }) => key === code || key === button);
  return softKey && { action: softKey.action };
}
