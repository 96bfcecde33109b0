// Why a pull of the trigger does nothing, in words for the pilot.
import type { Look } from '@podbay/formats';
import { HANDLING, type Seat } from '@podbay/sim';
import { numberOf } from './sight';
import { weaponsOf, type Attributes, type Outage, type WeaponReading } from './systems';

export interface Pull {
  seat: Seat;
  look: Look;
  attributes: Attributes;
  /** Whether a shot has only just left, so that the wait for the next is no news. */
  hasJustFired: boolean;
}

const TRIGGERS = [0, 1, 2];
const OUTAGE_WORDS: Record<Outage, string> = {
  jammed: 'jammed: clear the jam',
  overheated: 'too hot: wait, or flush',
  cooling: 'cooling down',
  unpowered: 'without power',
  empty: 'out of ammunition',
  destroyed: 'destroyed',
};

/** Null when no trigger is pulled, or all that it calls on is at work. */
export function refusalOf({ seat, look, attributes, hasJustFired }: Pull): string | null {
  const bits = numberOf({ attributes }, 'Controls.pulled');
  if (bits === 0) return null;
  if (look !== 'forward' && look !== 'behind') return `Looking ${look}: face ahead to fire`;

  const pulled = TRIGGERS.filter((trigger) => bits & (1 << trigger));
  const weapons = weaponsOf(seat.blueprint, attributes);
  const called = weapons.filter(({ isArmed, trigger }) => isArmed && pulled.includes(trigger));
  if (called.length === 0) {
    const facing = look === 'behind' ? 'rear' : 'forward';
    const isElsewhere = HANDLING[seat.experience].triggerGroups && weapons.some((it) => it.isArmed);
    const numbers = pulled.map((trigger) => trigger + 1).join(' or ');
    return `No ${facing} weapons${isElsewhere ? ` on trigger ${numbers}` : ''}`;
  }

  const sound = called.filter(({ outage }) => outage === null);
  if (sound.length === 0) return outageOf(called);
  const reach = Math.max(...sound.map(({ range }) => range));
  if (attributes['HUD.onTarget'] && numberOf({ attributes }, 'HUD.range') > reach) {
    return `Out of range: close to ${Math.floor(reach / 10) * 10} m`;
  }
  if (sound.length < called.length) return outageOf(called);
  if (hasJustFired || sound.some(({ charge }) => charge >= 1)) return null;
  return sound.every(({ rounds }) => rounds !== null) ? 'Reloading' : 'Recharging';
}

/** The outage that the pilot can do most about comes first. */
function outageOf(called: readonly WeaponReading[]): string | null {
  for (const [outage, words] of Object.entries(OUTAGE_WORDS)) {
    const [first, ...others] = called.filter((reading) => reading.outage === outage);
    if (!first) continue;
    return `${others.length > 0 ? `${others.length + 1} weapons` : first.weapon.title} ${words}`;
  }
  return null;
}
