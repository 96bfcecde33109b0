import { expect, it } from 'vitest';
import { refusalOf, type Pull } from './refusal';
import type { Attributes } from './systems';
import { dropped } from './testing';

const { seat, attributes: fresh } = dropped('expert');
const [PPCS, LASERS, RACKS] = [2, 1, 4].map((bits) => ({ 'Controls.pulled': bits }));
const onEnemyAt = (metres: number): Attributes => ({ 'HUD.onTarget': true, 'HUD.range': metres });

function each(names: string[], attribute: string, value: Attributes[string]): Attributes {
  return Object.fromEntries(names.map((name) => [`${name}.${attribute}`, value]));
}

function said(changes: Attributes, more: Partial<Pull> = {}): string | null {
  const all = seat.blueprint.weapons.map(({ name }) => name);
  const attributes = { ...fresh, ...each(all, 'charge', 1), ...changes };
  return refusalOf({ seat, look: 'forward', attributes, hasJustFired: false, ...more });
}

it('says nothing with no trigger pulled, or when the weapons fire', () => {
  expect(said({ 'LeftLauncher.state': 'jammed' }, { look: 'left' })).toBeNull();
  expect(said({ ...LASERS, ...onEnemyAt(50), 'LeftLauncher.state': 'jammed' })).toBeNull();
});

it('tells a pilot who is looking away to face ahead', () => {
  expect(said(PPCS, { look: 'left' })).toBe('Looking left: face ahead to fire');
});

it('says when a trigger has nothing on it', () => {
  const moved = each(['LeftLauncher', 'RightLauncher'], 'trigger', 0);
  expect(said({ ...RACKS, ...moved })).toBe('No forward weapons on trigger 3');
});

it('tells recharging from reloading, but not straight after a shot', () => {
  const spent = each(['LeftPPC', 'RightPPC', 'LeftLauncher', 'RightLauncher'], 'charge', 0.3);
  expect(said({ ...PPCS, ...spent })).toBe('Recharging');
  expect(said({ ...RACKS, ...spent })).toBe('Reloading');
  expect(said({ ...PPCS, ...spent }, { hasJustFired: true })).toBeNull();
});

it('names the weapon that is out, and first the one that can be put right', () => {
  expect(said({ ...RACKS, 'LeftLauncher.state': 'empty', 'RightLauncher.state': 'jammed' })).toBe(
    'Right rack jammed: clear the jam',
  );
  expect(said({ ...PPCS, ...each(['LeftPPC', 'RightPPC'], 'state', 'unpowered') })).toBe(
    '2 weapons without power',
  );
});

it('says how near to come, by the range that heat has left', () => {
  const hot = each(['LeftPPC', 'RightPPC'], 'range', 236);
  expect(said({ ...PPCS, ...hot, ...onEnemyAt(240) })).toBe('Out of range: close to 230 m');
  expect(said({ ...PPCS, ...hot, ...onEnemyAt(230) })).toBeNull();
});
