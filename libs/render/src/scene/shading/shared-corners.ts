// Lets neighbouring triangles share the corners that they have in common, so that each is shaded once.
import { BufferAttribute, type BufferGeometry } from 'three';

/** Only the triangle before is looked at. No vertex moves, so ranges of them stay as they were. */
export function shareCorners(geometry: BufferGeometry): BufferGeometry {
  const attributes = Object.values(geometry.attributes);
  const { count } = geometry.getAttribute('position');
  const index = new Uint32Array(count);
  const areAlike = (a: number, b: number): boolean => {
    for (const { array, itemSize } of attributes) {
      for (let place = 0; place < itemSize; place++) {
        if (array[a * itemSize + place] !== array[b * itemSize + place]) return false;
      }
    }
    return true;
  };

  for (let vertex = 0; vertex < count; vertex++) {
    const triangleStart = vertex - (vertex % 3);
    let twin = Math.max(0, triangleStart - 3);
    while (twin < triangleStart && !areAlike(twin, vertex)) twin++;
    index[vertex] = twin < triangleStart ? (index[twin] ?? twin) : vertex;
  }
  return geometry.setIndex(new BufferAttribute(index, 1));
}
