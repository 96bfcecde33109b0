// Several ranges of one geometry, a draw call each. three.js readies the shader and binds the buffers
// for the first, which is most of what a mesh costs it, and the rest follow straight on.
import { Mesh, Sphere, type BufferGeometry, type ShaderMaterial, type WebGLRenderer } from 'three';

/** Of a geometry's index. */
export interface Range {
  start: number;
  count: number;
}

export interface Part extends Range {
  /** What its shaders' `uniform vec4 part[]` is to hold, if they have one. */
  floats: Float32Array | null;
}

/** What three.js keeps of a material, and leaves out of its types. */
interface Bound {
  currentProgram: {
    getUniforms(): { setValue(gl: object, name: string, value: Float32Array): void };
  };
}

/** Its geometry has an index of 32 bits. Its shaders place it, so three.js never culls it. */
export class Batch extends Mesh<BufferGeometry, ShaderMaterial> {
  /** In the order in which they are drawn. */
  parts: Part[] = [];

  constructor(geometry: BufferGeometry, material: ShaderMaterial, renderOrder: number) {
    super(geometry, material);
    this.renderOrder = renderOrder;
    this.frustumCulled = this.visible = false;
    // three.js sorts by this, and would read every vertex to find it in the first frame.
    geometry.boundingSphere ??= new Sphere();
  }

  empty(): void {
    this.parts = [];
    this.visible = false;
  }

  include({ start, count }: Range, floats: Float32Array | null = null): void {
    if (count === 0) return;
    this.parts.push({ start, count, floats });
    this.visible = true;
  }

  override onBeforeRender(): void {
    const first = this.parts[0];
    const { part } = this.material.uniforms;
    this.geometry.setDrawRange(first?.start ?? 0, first?.count ?? 0);
    if (!part || !first) return;
    part.value = first.floats;
    this.material.uniformsNeedUpdate = true;
  }

  override onAfterRender(renderer: WebGLRenderer): void {
    const gl = renderer.getContext();
    const uniforms = (renderer.properties.get(this.material) as Bound).currentProgram.getUniforms();
    for (const { start, count, floats } of this.parts.slice(1)) {
      if (floats) uniforms.setValue(gl, 'part', floats);
      gl.drawElements(gl.TRIANGLES, count, gl.UNSIGNED_INT, start * Uint32Array.BYTES_PER_ELEMENT);
    }
  }
}
