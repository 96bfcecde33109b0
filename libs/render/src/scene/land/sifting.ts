// At the least detail, narrows what a batch of the land draws to the triangles that would show.
import type { Frustum } from 'three';
import type { Batch } from '../batch';
import type { Viewpoint } from '../moment';
import { isCoarse } from '../shading/coarse';
import { Picks, Sieve } from '../shading/sieve';
import { radiansPerPixelOf } from '../shading/sight';

const SPECK_SQUARE_PIXELS = 0.3;

export class Sifting {
  private readonly picks: Picks;
  /** Only while the detail is least. It holds the whole index meanwhile. */
  private sieve: Sieve | null = null;

  /** The first `backingVertices` have nothing behind them, and so are drawn however small. */
  constructor(
    private readonly batch: Batch,
    private readonly backingVertices = 0,
  ) {
    this.picks = new Picks(batch.geometry);
  }

  /** Call it once the batch has its parts for the frame. They become one. */
  arrange(viewpoint: Viewpoint, frustum: Frustum): void {
    const { batch, picks, backingVertices } = this;
    if (!isCoarse(viewpoint)) return this.restore();
    const sieve = (this.sieve ??= new Sieve(batch.geometry, picks.index.array.slice()));
    const look = { eye: viewpoint.camera.position, leastSteradians: 0, frustum };
    sieve.sift(0, backingVertices, look, picks);
    look.leastSteradians = SPECK_SQUARE_PIXELS * radiansPerPixelOf(viewpoint) ** 2;
    for (const { start, count } of batch.parts) {
      sieve.sift(Math.max(start, backingVertices), start + count, look, picks);
    }
    batch.empty();
    batch.include({ start: 0, count: picks.flush() });
  }

  private restore(): void {
    if (!this.sieve) return;
    const { index } = this.picks;
    index.set(this.sieve.corners).clearUpdateRanges();
    index.needsUpdate = true;
    this.sieve = null;
  }
}
