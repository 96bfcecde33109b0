// The brush that draws: each stroke becomes quads, sized and faded for the eye that sees it.
import { itemAt, type EffectLooks } from '@podbay/formats';
import { toSeconds, type Point } from '@podbay/sim';
import { Color, MathUtils, Vector2, Vector3, type Mesh, type PerspectiveCamera } from 'three';
import type { Moment } from '../moment';
import type { Air } from '../shading/air';
import type { Billow, Brush, Puff, Ribbon } from './brush';
import { Eye } from './eye';
import { Inks } from './inks';
import {
  BILLOWS,
  FLAME,
  GLOW,
  LINE,
  RIBBONS,
  SCORCH,
  SHADOW,
  SMOKE,
  STAR,
  type Medium,
} from './media';
import { LINK_METRES, Path, type Knot } from './path';
import { Quads, RANKS, type Nib } from './quads';
import { STAMPS } from './stamps';
import { span, stepFrom } from './vectors';

const FAINTEST = 0.02;
/** A trail is sorted as if it were further off, so that the explosion at its end shows through. */
const TRAIL_SETBACK = 1.6;
/** Trails and lightning keep as clear of the eye as a puff of this radius. */
const ORNAMENT_METRES = 5;
const GROUND_CLEARANCE_METRES = 0.2;
const RING = { sides: 18, width: 0.045 };
const LEVEL = new Vector2();
const SOOT = new Color(0.02, 0.03, 0.07);

const [centre, edge, across, along] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
const [lastAcross, sight] = [new Vector3(), new Vector3()];
const dusty = new Color();

export class Sprites implements Brush {
  flashes = 1;
  private readonly inks: Inks;
  private readonly quads: Quads;
  private readonly eye: Eye;
  /** Dust in the air is paler than on the ground. */
  private readonly dust: Color;
  private readonly line = new Path();
  private readonly nib: Nib = {
    stamp: 0,
    ink: 0,
    color: SOOT,
    opacity: 0,
    cover: 0,
    spent: 0,
    across: 0,
    along: 0,
    halfWidth: 0,
  };

  constructor(air: Air, looks: EffectLooks) {
    const { climate } = air;
    this.dust = climate.dust.clone().multiplyScalar(1.15).addScalar(0.1);
    this.inks = new Inks(air, looks);
    this.quads = new Quads(this.inks.material);
    this.eye = new Eye(climate);
  }

  get mesh(): Mesh {
    return this.quads.mesh;
  }

  /** Makes one frame's strokes. */
  paint(camera: PerspectiveCamera, heightPixels: number, strokes: () => void): void {
    this.eye.follow(camera, heightPixels);
    strokes();
    this.quads.flush();
  }

  /** Takes up the time, whose eye it is, and the detail to be had. */
  prime({ tick, detail, insideSeat, flashes = 1 }: Moment): void {
    this.flashes = flashes;
    this.inks.scroll(toSeconds(tick));
    this.eye.detail = detail;
    this.eye.isInCockpit = insideSeat !== undefined;
  }

  metresPerPixel(at: Point): number {
    return this.eye.metresTo(at) * this.eye.radiansPerPixel;
  }

  detailAt(at: Point, reach: number): number {
    return this.eye.detailAt(at, reach);
  }

  glow(at: Point, radius: number, color: Color, strength: number): void {
    const least = 2 * this.metresPerPixel(at);
    this.face(this.dip(GLOW, color), at, Math.max(radius, least), strength, 0);
  }

  star(at: Point, radius: number, color: Color, strength: number, spin: number): void {
    const least = 7 * this.metresPerPixel(at);
    this.face(this.dip(STAR, color), at, Math.max(radius, least), strength * this.flashes, spin);
  }

  billow(kind: Billow, at: Point, radius: number, color: Color, puff: Puff): void {
    const { opacity, spin, spent } = puff;
    const tint = kind === 'dust' ? dusty.copy(color).multiply(this.dust) : color;
    const medium = this.dip(BILLOWS[kind], tint);
    if (medium.stamp === STAMPS.cloud) this.nib.stamp += Math.floor(Math.abs(spin) * 30) % 3;
    this.nib.spent = spent;
    this.nib.across = 100 * spin;
    // A puff's light is painted on it, so it may not roll far.
    const roll = kind === 'shard' ? 3 + 14 * spent : kind === 'tongue' ? 0.25 : 0.35 + 0.5 * spent;
    this.face(medium, at, radius, opacity, spin * roll);
  }

  smoke(at: Point, radius: number, color: Color, opacity: number, spin: number): void {
    this.face(this.dip(SMOKE, color), at, radius, opacity, spin);
  }

  flame(at: Point, radius: number, color: Color, opacity: number, spin: number): void {
    this.face(this.dip(FLAME, color), at, radius, opacity, spin);
  }

  streak(from: Point, to: Point, radius: number, color: Color, strength: number): void {
    this.ribbon(
      'light',
      this.line.clear().add(from, radius, strength).add(to, radius, strength),
      color,
    );
  }

  ribbon(kind: Ribbon, { knots, length }: Path, color: Color): void {
    const { eye, quads, nib } = this;
    const { rank } = this.dip(RIBBONS[kind], color);
    const isTrail = kind === 'trail';

    // Smoke that leads straight away from the eye would hide what the pilot is shooting at.
    const veil = isTrail ? eye.broadside(itemAt(knots, 0), itemAt(knots, length - 1)) : 1;
    let lastMetres = 0;
    for (let index = 0; index < length; index++) {
      const knot = knots[index];
      if (!knot) return;
      const last = index > 0 ? knots[index - 1] : undefined;
      const next = index + 1 < length ? knots[index + 1] : undefined;
      const metres = span(sight, knot, eye.position).length();
      const radius = eye.lineRadius(metres, knot.radius);
      across.crossVectors(sight, span(along, last ?? knot, next ?? knot)).setLength(radius);
      // Seen end on, a bend can turn a ribbon over, which would pinch it.
      if (last && across.dot(lastAcross) < 0) across.negate();

      const shyness = isTrail || kind === 'arc' ? eye.shyness(metres, ORNAMENT_METRES) : 1;
      const opacity = knot.strength * veil * shyness * eye.clearness(metres, !isTrail);
      const shows = last && Math.max(opacity, nib.opacity) > FAINTEST;
      const isDrawn =
        shows && quads.begin(rank, Math.min(metres, lastMetres) * (isTrail ? TRAIL_SETBACK : 1));
      if (isDrawn) quads.end(last, lastAcross, isTrail ? linkAt(last) : 0, nib);
      nib.opacity = opacity;
      nib.spent = knot.spent;
      nib.along = knot.metres;
      nib.halfWidth = radius;
      if (isDrawn) quads.end(knot, across, isTrail ? linkAt(knot) : 0, nib);
      lastAcross.set(across.x, across.y, across.z);
      lastMetres = metres;
    }
  }

  pool(at: Point, radius: number, color: Color, strength: number): void {
    this.lay(this.dip(GLOW, color), at, radius, LEVEL, strength);
  }

  shadow(at: Point, radius: number, slope: Vector2, opacity: number): void {
    this.lay(this.dip(SHADOW, SOOT), at, radius, slope, 1.4 * opacity);
  }

  scorch(at: Point, radius: number, opacity: number): void {
    this.lay(this.dip(SCORCH, SOOT), at, radius, LEVEL, 1.5 * opacity);
  }

  ring(at: Point, radius: number, color: Color, strength: number): void {
    const { rank } = this.dip(LINE, color);
    this.nib.opacity = strength * this.eye.clearness(this.eye.metresTo(at), true);
    if (this.nib.opacity <= FAINTEST) return;
    centre.set(at.x, at.y + GROUND_CLEARANCE_METRES, at.z);
    for (let side = 0; side < RING.sides && this.quads.begin(rank, Infinity); side++) {
      for (let corner = side; corner <= side + 1; corner++) {
        across.setFromCylindricalCoords(radius, (2 * Math.PI * corner) / RING.sides, 0);
        edge.addVectors(centre, across);
        this.quads.end(edge, across.multiplyScalar(RING.width), 0, this.nib);
      }
    }
  }

  private dip(medium: Medium, color: Color): Medium {
    const { nib } = this;
    nib.ink = medium.ink;
    nib.stamp = medium.stamp;
    nib.cover = medium.cover;
    nib.color = color;
    nib.spent = nib.across = nib.along = nib.halfWidth = 0;
    return medium;
  }

  private face({ rank }: Medium, at: Point, radius: number, opacity: number, spin: number): void {
    const { eye, nib } = this;
    const metres = span(sight, eye.position, centre.set(at.x, at.y, at.z)).length();
    const isLight = rank !== RANKS.matter;
    nib.opacity = opacity * eye.clearness(metres, isLight) * eye.shyness(metres, radius);
    // Light shows through the smoke that it is among.
    if (nib.opacity <= FAINTEST || !this.quads.begin(rank, metres - radius * (isLight ? 1.5 : 0.5)))
      return;

    // Drawn nearer than it is, so that the surface which it is on does not cut it in half.
    const nearer = 1 - (0.6 * radius) / metres;
    stepFrom(centre, eye.position, sight, nearer);
    const sin = Math.sin(spin) * radius * nearer;
    const cos = Math.cos(spin) * radius * nearer;
    eye.offset(across, cos, sin);
    eye.offset(along, -sin, cos);
    this.square(radius);
  }

  private lay({ rank }: Medium, at: Point, radius: number, slope: Vector2, opacity: number): void {
    this.nib.opacity = opacity * this.eye.clearness(this.eye.metresTo(at), false);
    if (this.nib.opacity <= FAINTEST || !this.quads.begin(rank, Infinity)) return;
    centre.set(at.x, at.y + GROUND_CLEARANCE_METRES, at.z);
    across.set(radius, radius * slope.x, 0);
    along.set(0, radius * slope.y, radius);
    this.square(radius);
  }

  private square(radius: number): void {
    const { nib, quads } = this;
    nib.halfWidth = radius;
    nib.along = -radius;
    quads.end(stepFrom(edge, centre, along, -1), across, -1, nib);
    nib.along = radius;
    quads.end(stepFrom(edge, centre, along, 1), across, 1, nib);
  }
}

/** A knot's place on the stamp of a chain, which each link runs along the other way. */
function linkAt({ metres }: Knot): number {
  return 2 * MathUtils.pingpong(metres / LINK_METRES) - 1;
}
