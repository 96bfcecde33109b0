// What the card of an animated model says of its bones and clips: all that a mech's rules need.
import { z } from 'zod';
import '../../no-eval';

/** A model with more of any of these has no rig on its card. */
export const RIG_LIMITS = { nodes: 256, clips: 64, triangles: 20_000 };
/** A clip is measured at this many even steps of its time. */
export const TREAD_SAMPLES = 32;
/** Lengths are whole numbers of the rig's `unit`, and a quaternion's parts of this. */
export const TURN_UNIT = 0.001;

const onFloor = z.tuple([z.number(), z.number()]);

const treadSchema = z.object({
  /** Along X and Z: how far one loop carries a walker whose planted feet stay still. */
  stride: onFloor,
  /** How much of that the clip itself moves it. */
  travel: onFloor,
  /** Each step's part of the stride, in hundredths of the usual part. */
  paces: z.array(z.int().positive()).length(TREAD_SAMPLES),
  /** The nodes that bear its weight, with a 1 for each step at which they are down. */
  feet: z.array(z.object({ node: z.int(), down: z.string() })),
});

export const rigFactsSchema = z.object({
  unit: z.number().positive(),
  materials: z.array(z.string()),
  /** For each node at rest: its joint, and the outermost of the vertices that it moves most. */
  bones: z.array(z.object({ joint: z.array(z.int()), hull: z.array(z.int()) })),
  /** `start` has, for each node at the first key, its joint and its quaternion from rest. */
  clips: z.array(treadSchema.extend({ start: z.array(z.array(z.int())) })),
});

export type RigFacts = z.infer<typeof rigFactsSchema>;
export type Tread = z.infer<typeof treadSchema>;

/** Toward the faces, edges and corners of a cube. A hull has the farthest vertex along each. */
export const HULL_DIRECTIONS = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((z) => ({ x, y, z }))))
  .filter(({ x, y, z }) => x !== 0 || y !== 0 || z !== 0);
