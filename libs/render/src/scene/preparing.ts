// Does at loading what three.js would leave until a thing is first seen, in the middle of a fight.
import {
  Mesh,
  ShaderMaterial,
  type Camera,
  type Material,
  type Scene,
  type Texture,
  type WebGLRenderer,
} from 'three';

export function prepare(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
  renderer.compile(scene, camera);
  // three.js finishes a program, and deletes its shaders, only on its first use. Left until then,
  // that would stall a frame of the fight, or leak the shaders of a program that is never used.
  for (const program of renderer.info.programs ?? []) program.getUniforms();
  uploadVertices(renderer, scene, camera);
  uploadImages(renderer, scene);
}

function uploadImages(renderer: WebGLRenderer, scene: Scene): void {
  scene.traverse((object) => {
    if (!(object instanceof Mesh && object.material instanceof ShaderMaterial)) return;
    const { images } = object.material.uniforms;
    if (images) renderer.initTexture(images.value as Texture);
  });
}

/** A mesh that is visible has its vertices sent to the GPU, though with a hidden material it is not drawn. */
function uploadVertices(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
  const toggled = new Set<{ visible: boolean }>();
  scene.traverse((object) => {
    if (!object.visible) toggled.add(object);
    if (object instanceof Mesh) toggled.add(object.material as Material);
  });
  const toggle = (): void => {
    for (const each of toggled) each.visible = !each.visible;
    renderer.autoClear = !renderer.autoClear;
    // Sorting would settle the bounds of instances that have yet to be placed.
    renderer.sortObjects = !renderer.sortObjects;
  };
  toggle();
  renderer.render(scene, camera);
  toggle();
}
