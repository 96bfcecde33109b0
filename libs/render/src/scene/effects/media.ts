// What each kind of stroke is made of: its ink, its stamp, and its claim on the room in a frame.
import type { Billow, Ribbon } from './brush';
import { INKS } from './inks';
import { RANKS } from './quads';
import { STAMPS } from './stamps';

/** `cover` is how much of the picture behind it hides. */
export interface Medium {
  ink: number;
  stamp: number;
  rank: number;
  cover: number;
}

export const GLOW: Medium = { ink: INKS.plain, stamp: STAMPS.soft, rank: RANKS.light, cover: 0.25 };
export const STAR: Medium = { ...GLOW, ink: INKS.tracer, stamp: STAMPS.star, cover: 0.7 };
export const SHADOW: Medium = { ...GLOW, ink: INKS.dark, cover: 1 };
export const SCORCH: Medium = {
  ink: INKS.dark,
  stamp: STAMPS.cluster,
  rank: RANKS.matter,
  cover: 1,
};
export const SMOKE: Medium = { ...SCORCH, ink: INKS.smoke, stamp: STAMPS.cloud };
export const FLAME: Medium = { ...SMOKE, ink: INKS.flame, rank: RANKS.light, cover: 0.95 };
export const LINE: Medium = { ...GLOW, stamp: STAMPS.line, cover: 0.7 };
export const BILLOWS: Record<Billow, Medium> = {
  smoke: SMOKE,
  dust: { ...SMOKE, ink: INKS.dust },
  vapour: { ...SMOKE, ink: INKS.vapour },
  shard: { ...SMOKE, stamp: STAMPS.shard },
  flame: FLAME,
  tongue: { ...FLAME, stamp: STAMPS.tongue },
  plasma: { ...FLAME, ink: INKS.plasma },
};
export const RIBBONS: Record<Ribbon, Medium> = {
  laser: { ...LINE, ink: INKS.laser, rank: RANKS.beam, cover: 0.85 },
  bolt: { ...LINE, ink: INKS.bolt, rank: RANKS.beam, cover: 0.85 },
  arc: { ...LINE, ink: INKS.laser },
  tracer: { ...LINE, ink: INKS.tracer, cover: 0.85 },
  light: LINE,
  trail: { ...LINE, ink: INKS.trail, stamp: STAMPS.chain, rank: RANKS.matter, cover: 1 },
};
