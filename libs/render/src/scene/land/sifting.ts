// At the least detail, narrows what a mesh of the land draws to the triangles that would show.
import type { BufferGeometry, Frustum, Mesh } from 'three';
import type { Viewpoint } from '../moment';
import { isCoarse } from '../shading/coarse';
import { Picks, Sieve } from '../shading/sieve';
import { radiansPerPixelOf } from '../shading/sight';

const SPECK_SQUARE_PIXELS = 0.3;

export class Sifting {
  private readonly geometry: BufferGeometry;
  private readonly picks: Picks;
  /** Only while the detail is least. It holds the whole index meanwhile. */
  private sieve: Sieve | null = null;

  /** The first `backingVertices` have nothing behind them, and so are drawn however small. */
  constructor(
    private readonly mesh: Mesh,
    private readonly backingVertices = 0,
  ) {
    this.geometry = mesh.geometry;
    this.picks = new Picks(mesh.geometry);
  }

  /** Call it once the mesh's visibility and draw range have been set for the frame. */
  arrange(viewpoint: Viewpoint, frustum: Frustum): void {
    const { geometry, picks, backingVertices } = this;
    if (!isCoarse(viewpoint)) return this.restore();
    if (!this.mesh.visible) return;
    const sieve = (this.sieve ??= new Sieve(geometry, picks.index.array.slice()));
    const { start, count } = geometry.drawRange;
    const end = Math.min(start + count, picks.index.count);
    const look = { eye: viewpoint.camera.position, leastSteradians: 0, frustum };
    sieve.sift(0, backingVertices, look, picks);
    look.leastSteradians = SPECK_SQUARE_PIXELS * radiansPerPixelOf(viewpoint) ** 2;
    sieve.sift(Math.max(start, backingVertices), end, look, picks);
    this.mesh.visible = picks.flush();
  }

  private restore(): void {
    if (!this.sieve) return;
    const { index } = this.picks;
    index.set(this.sieve.corners).clearUpdateRanges();
    index.needsUpdate = true;
    this.sieve = null;
  }
}
