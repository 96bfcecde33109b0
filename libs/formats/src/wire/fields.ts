// The kinds of field that packets are made of. Each turns a value into whole numbers, and back.
import { InputError } from '../input-error';

export interface Field<T> {
  /** Quantises the value, clamped to the field's range. */
  flatten(value: T, numbers: number[]): void;
  /** @throws InputError when a number is outside the field's range. */
  rebuild(next: () => number): T;
  /** These say what it is: a number, a list, or a record. */
  stepsPerUnit?: number;
  item?: Field<unknown>;
  shape?: Record<string, Field<unknown>>;
}

export interface RecordField<T> extends Field<T> {
  shape: Record<string, Field<unknown>>;
}

export type ValueOf<F> = F extends Field<infer T> ? T : never;

/** A number from `min` to `max`, in steps of one part in `stepsPerUnit`. */
export function fixed(min: number, max: number, stepsPerUnit: number): Field<number> {
  const [low, high] = [Math.round(min * stepsPerUnit), Math.round(max * stepsPerUnit)];
  return {
    stepsPerUnit,
    flatten(value, numbers) {
      if (Number.isNaN(value)) throw new RangeError('A packet cannot carry NaN');
      // Adding zero turns -0 into 0.
      numbers.push(Math.min(high, Math.max(low, Math.round(value * stepsPerUnit))) + 0);
    },
    rebuild(next) {
      const steps = next();
      if (steps >= low && steps <= high) return steps / stepsPerUnit;
      throw new InputError('a value in a packet is out of range');
    },
  };
}

export function integer(min: number, max: number): Field<number> {
  return fixed(min, max, 1);
}

export function constant<const T>(value: T): Field<T> {
  return { flatten: () => undefined, rebuild: () => value };
}

export function choice<const T>(choices: readonly T[]): Field<T> {
  const index = integer(0, choices.length - 1);
  return {
    flatten: (value, numbers) => numbers.push(choices.indexOf(value)),
    rebuild: (next) => choices[index.rebuild(next)] as T,
  };
}

/** A whole number from 0 to `max`, or null. */
export function optionalInteger(max: number): Field<number | null> {
  const field = integer(-1, max);
  return {
    flatten: (value, numbers) => field.flatten(value ?? -1, numbers),
    rebuild(next) {
      const value = field.rebuild(next);
      return value < 0 ? null : value;
    },
  };
}

/** A packet may have one, as its last field. */
export function list<T>(item: Field<T>, maxLength: number): Field<readonly T[]> {
  const length = integer(0, maxLength);
  return {
    item,
    flatten(values, numbers) {
      if (values.length > maxLength) throw new RangeError(`A list is limited to ${maxLength}`);
      numbers.push(values.length);
      for (const value of values) item.flatten(value, numbers);
    },
    rebuild(next) {
      const values: T[] = [];
      for (let left = length.rebuild(next); left > 0; left--) values.push(item.rebuild(next));
      return values;
    },
  };
}

export function record<Shape extends Record<string, Field<unknown>>>(
  shape: Shape,
): RecordField<{ readonly [Key in keyof Shape]: ValueOf<Shape[Key]> }> {
  type Value = { [Key in keyof Shape]: ValueOf<Shape[Key]> };
  const fields = Object.entries(shape).map(([key, field]) => ({ key, field }));
  return {
    shape,
    flatten(value, numbers) {
      for (const { key, field } of fields) field.flatten(value[key], numbers);
    },
    rebuild(next) {
      // A copy has all its keys at once, which is several times faster than adding them one by one.
      const value: Record<string, unknown> = { ...shape };
      for (const { key, field } of fields) value[key] = field.rebuild(next);
      return value as Value;
    },
  };
}
