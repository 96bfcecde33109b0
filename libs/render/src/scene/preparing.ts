// Does at loading what three.js would leave until a thing is first seen, in the middle of a fight.
import {
  Mesh,
  WebGLRenderTarget,
  type Camera,
  type Object3D,
  type Scene,
  type WebGLRenderer,
} from 'three';
import type { Range } from './batch';

export function prepare(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
  // All are begun before any is waited for, so a driver can compile them side by side.
  renderer.compile(scene, camera);
  rehearse(renderer, scene, camera);
}

/** Drawing none of each mesh finishes its shaders, and puts its vertices and textures on the GPU. */
function rehearse(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
  const hidden: Object3D[] = [];
  const counts = new Map<Range, number>();
  scene.traverse((object) => {
    if (!object.visible) hidden.push(object);
    if (!(object instanceof Mesh)) return;
    const { drawRange } = (object as Mesh).geometry;
    counts.set(drawRange, drawRange.count);
  });
  // Even an empty draw would wipe the picture that is on the canvas.
  const offstage = new WebGLRenderTarget(1, 1);
  const setRehearsing = (isRehearsing: boolean): void => {
    for (const object of hidden) object.visible = isRehearsing;
    for (const [range, count] of counts) range.count = isRehearsing ? 0 : count;
    // Sorting would settle the bounds of instances that have yet to be placed.
    renderer.sortObjects = !isRehearsing;
    renderer.setRenderTarget(isRehearsing ? offstage : null);
  };
  setRehearsing(true);
  renderer.render(scene, camera);
  setRehearsing(false);
  offstage.dispose();
}
