// A program keeps its uniforms, so of the materials that share one, only a frame's first sends the air's.
import { Texture, type IUniform } from 'three';

export class Sharing {
  readonly uniforms: Record<string, IUniform>;
  private draws = 0;

  constructor(source: Record<string, IUniform>) {
    const isFirst = (): boolean => this.draws <= 1;
    const onceOf = (uniform: IUniform<unknown>): IUniform & { needsUpdate: boolean } => ({
      get value() {
        return uniform.value;
      },
      get needsUpdate() {
        return isFirst();
      },
    });
    this.uniforms = Object.fromEntries(
      Object.entries(source).map(([name, uniform]) => [
        name,
        // Another program may have bound its own texture in between.
        uniform.value instanceof Texture ? uniform : onceOf(uniform),
      ]),
    );
  }

  beginFrame(): void {
    this.draws = 0;
  }

  readonly beginDraw = (): void => {
    this.draws++;
  };
}
