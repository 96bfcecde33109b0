// Shorthand for writing bindings down.
import type { Action, AxisTravel, Binding, HatDirection, Input } from '@podbay/formats';

export type Inputs = Partial<Record<Action, Input | Input[]>>;

export const key = (code: string): Input => ({ kind: 'key', code });
export const button = (button: number): Input => ({ kind: 'button', button });
export const axis = (axis: number, travel: AxisTravel): Input => ({ kind: 'axis', axis, travel });
export const hat = (axis: number, direction: HatDirection): Input => ({
  kind: 'hat',
  axis,
  direction,
});

export function bindingsOf(inputs: Inputs): Binding[] {
  return (Object.keys(inputs) as Action[]).flatMap((action) =>
    [inputs[action] ?? []].flat().map((input) => ({ action, input })),
  );
}
