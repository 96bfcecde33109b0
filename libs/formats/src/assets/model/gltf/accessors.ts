// A glTF accessor's numbers, as floats that are known to be finite.
import { MathUtils, type Accessor } from '@gltf-transform/core';
import { GLTF_LIMITS, type Refuse } from './outline';

export class Accessors {
  private numbersLeft = GLTF_LIMITS.numbers;

  constructor(private readonly refuse: Refuse) {}

  /** The first `width` numbers of each element. `what` is for a refusal. */
  floats(accessor: Accessor | null, width: number, what: string, count?: number): Float32Array {
    const array = accessor?.getArray();
    if (!accessor || !array || accessor.getElementSize() < width) {
      throw this.refuse(`its ${what} are missing, or of the wrong type`);
    }
    const [size, found] = [accessor.getElementSize(), accessor.getCount()];
    if (found < (count ?? 0)) throw this.refuse(`expected ${count} ${what}, found ${found}`);
    const floats = new Float32Array(this.spend(width * (count ?? found)));
    const type = accessor.getNormalized() ? accessor.getComponentType() : null;
    for (let at = 0; at < floats.length; at++) {
      const number = array[Math.floor(at / width) * size + (at % width)] ?? 0;
      floats[at] = type ? MathUtils.decodeNormalizedInt(number, type) : number;
    }
    if (!floats.every(Number.isFinite)) throw this.refuse(`its ${what} are not all numbers`);
    return floats;
  }

  /** Many things may share an accessor, so a small file can ask for any amount. */
  spend(numbers: number): number {
    this.numbersLeft -= numbers;
    if (this.numbersLeft < 0) throw this.refuse('this has too much data; simplify the model');
    return numbers;
  }
}
