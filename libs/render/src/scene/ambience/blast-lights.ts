// The light that explosions and deaths throw on what is round them.
import { explosionsOf, toSeconds, type World } from '@podbay/sim';
import { BLAST_SECONDS, WRECK_SECONDS } from '../effects/death';
import { colorOf } from '../shading/color';
import type { Light } from '../shading/lights';

const EXPLOSION = { seconds: 0.35, metres: 16, metresPerBlastMetre: 7, strength: 1.1 };
/** A dead mech burns until its wreck is gone, and flares as it blows apart. */
const DEATH = { flareSeconds: 1.3, metres: 44, color: '#ff8c3a' };

/** `share` scales them all, from 0 to 1. */
export function blastLights(world: World, tick: number, share: number): Light[] {
  const lights: Light[] = [];
  for (const explosion of explosionsOf(world)) {
    const left = leftOf(EXPLOSION.seconds, toSeconds(tick - explosion.tick));
    if (left === 0) continue;
    const { x, y, z, weapon } = explosion;
    lights.push({
      at: { x, y: y + 2, z },
      metres: EXPLOSION.metres + EXPLOSION.metresPerBlastMetre * weapon.blastMetres,
      color: colorOf(weapon.color),
      strength: EXPLOSION.strength * left * share,
    });
  }
  for (const event of world.eventsOf('kill')) {
    const seconds = toSeconds(tick - event.tick);
    const flicker = 1 + 0.12 * Math.sin(13 * seconds) * Math.sin(7.3 * seconds);
    const burn = leftOf(WRECK_SECONDS, seconds);
    if (burn === 0) continue;
    const flare = leftOf(DEATH.flareSeconds, seconds - BLAST_SECONDS);
    lights.push({
      at: { x: event.x, y: event.y + 6, z: event.z },
      metres: DEATH.metres * (1 + 2 * flare),
      color: colorOf(DEATH.color),
      strength: (0.9 * burn + 2 * flare) * flicker * share,
    });
  }
  return lights;
}

/** From 1 as it starts to 0 as it ends, and 0 outside that. */
function leftOf(lifeSeconds: number, ageSeconds: number): number {
  return ageSeconds < 0 ? 0 : Math.max(0, 1 - ageSeconds / lifeSeconds);
}
