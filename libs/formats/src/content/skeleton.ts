// `.skl`: a page for each joint or site, parents before their children.
import type { NotationReader, Vec3 } from '../notation/reader';

export const JOINT_TYPES = ['hingex', 'hingey', 'hingez', 'ball', 'balltranslate'] as const;

/** A weapon at one of these fires backward. */
export const REAR_SITES = ['sitelbgunport', 'siterbgunport'];

export interface Segment {
  name: string;
  /** Its parent's place in the skeleton. The root has none. */
  parent: number | null;
  /** A site does not move, and so has no type. */
  type: (typeof JOINT_TYPES)[number] | null;
  /** Its damage zone's place among the vehicle's zones. */
  zone: number | null;
  /** From its parent, at rest. */
  translation: Vec3;
  /** Pitch, yaw and roll at rest, in radians. Roll applies first and yaw last. */
  rotation: Vec3;
}

export type Skeleton = readonly Segment[];

export function readSkeleton(file: NotationReader, zones: readonly { name: string }[]): Skeleton {
  const segments: Segment[] = [];
  for (const page of file.pages) {
    const triple = (...keys: [string, string, string]): Vec3 =>
      keys.map((key) => page.optional(key)?.number() ?? 0) as [number, number, number];
    segments.push({
      name: page.name.toLowerCase(),
      parent: segments.length === 0 ? null : page.get('parent').indexIn(segments),
      type: page.optional('Type')?.choice(JOINT_TYPES) ?? null,
      zone: page.optional('dzone')?.indexIn(zones) ?? null,
      translation: triple('tranx', 'trany', 'tranz'),
      rotation: triple('pitch', 'yaw', 'roll'),
    });
  }
  return segments;
}
