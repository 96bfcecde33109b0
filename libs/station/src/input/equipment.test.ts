import { stationReportSchema } from '@podbay/formats';
import { expect, it } from 'vitest';
import { namesOf } from './equipment';

it('names gamepads as their makers do, and marks one that it cannot read', () => {
  const pads = [
    { id: 'DualSense (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)', mapping: 'standard' },
    { id: 'Xbox 360 Controller (XInput STANDARD GAMEPAD)', mapping: 'standard' },
    { id: '44f-b10a-T.16000M', mapping: '' },
  ];
  expect(namesOf(['Mouse', 'Keyboard'], pads)).toEqual([
    'Keyboard',
    'Mouse',
    'DualSense',
    'Xbox 360 Controller',
    'T.16000M (not supported)',
  ]);
});

it('never makes a report that the console would drop', () => {
  const pads = Array.from({ length: 30 }, () => ({ id: 'Stick'.repeat(50), mapping: '' }));
  expect(stationReportSchema.shape.controls.safeParse(namesOf([], pads)).success).toBe(true);
});
