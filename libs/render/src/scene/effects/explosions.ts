// A shot landing: its flash, its burst, and its mark on the ground.
import { BEAM_TICKS, toSeconds, type Explosion, type Ground, type Point } from '@podbay/sim';
import { Vector3 } from 'three';
import { colorOf } from '../shading/color';
import type { Brush } from './brush';
import { IMPACTS, USUAL_BLAST_METRES } from './impacts';
import { drawForks, phaseOf } from './lightning';
import { drawBurst, flashAfter } from './particles';
import { path } from './path';
import { swing } from './scatter';

/** A world remembers a beam for 2 s, and its explosion may have waited its turn. */
const EXPLOSION_SECONDS = 1.5;
/** A salvo's missiles land on one spot, and their bursts are spread this far round it. */
const SALVO_SPREAD_METRES = 2;
const UP: Point = { x: 0, y: 1, z: 0 };

const spot = new Vector3();

/** 1 as a weapon fires, and 0 once its light is gone. A shot stamped just ahead of our clock waits. */
export function beamStrength(ageTicks: number): number {
  return ageTicks < 0 || ageTicks >= BEAM_TICKS ? 0 : 1 - (ageTicks / BEAM_TICKS) ** 3;
}

export function drawExplosion(
  brush: Brush,
  explosion: Explosion,
  tick: number,
  ground: Ground,
): void {
  const { weapon, struck, seat, x } = explosion;
  const { family, blastMetres } = weapon;
  const age = tick - explosion.tick;
  const seconds = toSeconds(age);
  if (
    seconds < 0 ||
    seconds >= EXPLOSION_SECONDS ||
    brush.detailAt(explosion, 8 * blastMetres) === 0
  )
    return;

  const seed = explosion.tick * 64 + seat + Math.round(x * 8);
  const spread = family === 'missile' && struck === 'mech' ? SALVO_SPREAD_METRES : 0;
  spot.set(swing(seed, 0), swing(seed, 1), swing(seed, 2)).multiplyScalar(spread).add(explosion);
  for (const particles of IMPACTS[struck === 'ground' ? struck : family]) {
    drawBurst(
      brush,
      particles,
      spot,
      seconds,
      seed + particles.count,
      blastMetres / USUAL_BLAST_METRES,
    );
  }

  const color = colorOf(weapon.color);
  const flash = beamStrength(age);
  if (flash > 0) {
    brush.glow(spot, 2 * blastMetres, color, 0.55 * flash * brush.flashes);
    brush.star(spot, (3 + 1.8 * blastMetres) * (1 - age / BEAM_TICKS), color, 1, seed);
  }
  if (family === 'ppc') {
    drawForks(
      brush,
      spot,
      2.2 * blastMetres,
      color,
      Math.sqrt(flashAfter(seconds, 0.6)),
      phaseOf(age, explosion.tick),
    );
  }
  const shock = family === 'gauss' ? flashAfter(seconds, 0.35) : 0;
  if (shock > 0)
    brush.ribbon(
      'arc',
      path.hoop(spot, UP, 3.5 * blastMetres * (1 - shock), 0.5 * shock, 1),
      color,
    );

  if (struck === 'ground' && spot.y - ground.floorAt(spot, spot.y + 0.1) < 0.2) {
    brush.scorch(spot, 1.7 * blastMetres, Math.min(0.7, EXPLOSION_SECONDS - seconds));
    brush.pool(spot, 2.2 * blastMetres, color, flashAfter(seconds, 0.9) * brush.flashes);
  }
}
