// The surface of a map's solid, cut into courses of facets so that its size can be judged.
import { itemAt, type Solid, type SolidArt } from '@podbay/formats';
import { clamp } from '@podbay/sim';
import { Matrix4, Vector3 } from 'three';
import { areaOf, jitterAt, polygon, roughen, type Corner, type Facet } from './facet';

type Skin = NonNullable<SolidArt['skin']>;

/** An edge that rises from the base to the top. A solid has them anticlockwise, from above. */
export type Post = readonly [foot: Vector3, head: Vector3];

export function frameOf(solid: Solid): Matrix4 {
  return new Matrix4().makeRotationY('yaw' in solid ? solid.yaw : 0).setPosition(...solid.position);
}

/** A facet is about `cellMetres` wide, and half as high. */
export function solidFacets(solid: Solid, { sides, top }: Skin, cellMetres: number): Facet[] {
  const frame = frameOf(solid);
  const posts = subdivided(postsOf(solid), cellMetres);
  const slant = Math.max(...posts.map(([foot, head]) => foot.distanceTo(head)));
  const courses = clamp(Math.round((1.6 * slant) / cellMetres), 1, 6);
  const cornerAt = (post: number, course: number): Corner => {
    const [foot, head] = itemAt(posts, post % posts.length);
    const point = foot.clone().lerp(head, course / courses);
    return { rise: point.y / solid.height, point: roughen(point.applyMatrix4(frame), sides.rough) };
  };

  const facets: Facet[] = [];
  for (let course = 0; course < courses; course++) {
    const stratum = jitterAt(new Vector3(...solid.position), course);
    posts.forEach((_, post) => {
      const low = [cornerAt(post, course), cornerAt(post + 1, course)];
      const high = [cornerAt(post + 1, course + 1), cornerAt(post, course + 1)];
      const tone = 0.55 * stratum + 0.45 * jitterAt(itemAt(low, 0).point);
      facets.push(...polygon([...low, ...high], sides, tone));
    });
  }
  const lid = posts.map((_, post) => cornerAt(post, courses));
  facets.push(...capOf(lid, top));
  if (solid.position[1] > 0) {
    facets.push(...capOf(posts.map((_, post) => cornerAt(post, 0)).reverse(), sides));
  }
  return facets
    .filter((facet) => areaOf(facet) > 1e-4)
    .map((facet) => ({ ...facet, unlit: facet.material.ramp !== null }));
}

export function postsOf(solid: Solid): Post[] {
  if ('radius' in solid) {
    const sides = clamp(Math.round(3.4 * Math.sqrt(solid.radius)), 8, 32);
    const rim = (radius: number, side: number, y: number): Vector3 =>
      new Vector3().setFromCylindricalCoords(radius, ((side + 0.5) / sides) * 2 * Math.PI, y);
    return Array.from({ length: sides }, (_, side) => [
      rim(solid.radius, side, 0),
      rim(solid.topRadius, side, solid.height),
    ]);
  }
  const { shape, width, height, depth } = solid;
  const post = (x: number, z: number): Post => {
    const foot = new Vector3((x * width) / 2, 0, (z * depth) / 2);
    return [foot, foot.clone().setY(shape === 'ramp' && z > 0 ? 0 : height)];
  };
  return [post(-1, -1), post(-1, 1), ...(shape === 'wedge' ? [] : [post(1, 1)]), post(1, -1)];
}

function subdivided(posts: Post[], cellMetres: number): Post[] {
  return posts.flatMap(([foot, head], index) => {
    const [nextFoot, nextHead] = itemAt(posts, (index + 1) % posts.length);
    const length = clamp(Math.floor(foot.distanceTo(nextFoot) / cellMetres + 0.3), 1, 12);
    return Array.from({ length }, (_, step): Post => [
      foot.clone().lerp(nextFoot, step / length),
      head.clone().lerp(nextHead, step / length),
    ]);
  });
}

/** A fan from the middle, since a roughened rim is no longer convex. */
function capOf(rim: Corner[], material: Skin['top']): Facet[] {
  const middle = { point: new Vector3(), rise: 0 };
  for (const { point, rise } of rim) {
    middle.point.addScaledVector(point, 1 / rim.length);
    middle.rise += rise / rim.length;
  }
  return rim.flatMap((corner, index) =>
    polygon([middle, corner, itemAt(rim, (index + 1) % rim.length)], material, 0),
  );
}
