// Reads a binding against a source's facts: whether it sounds, how loud, and at what note.
import type { FactScale, FactTest, FactTrigger, SoundBinding } from '@podbay/formats';
import { clamp, lerp, type AttributeValue } from '@podbay/sim';
import type { Facts, Source } from './hearing';

type Reading = AttributeValue | undefined;

/** A source's bindings whose tests hold, less those that an earlier one of their group shuts out. */
export function allowedOf({ bindings, facts }: Source): SoundBinding[] {
  const allowed: SoundBinding[] = [];
  for (const binding of bindings) {
    const { group, tests } = binding;
    if (group && allowed.some((earlier) => earlier.group === group)) continue;
    if (allHold(tests, facts)) allowed.push(binding);
  }
  return allowed;
}

/** Nothing is set off by the first reading, or a join would sound every alarm. */
export function isSetOff(trigger: FactTrigger, before: Reading, now: Reading): boolean {
  if (before === undefined || before === now) return false;
  switch (trigger.verb) {
    case 'changes':
      return true;
    case 'rises':
      return Number(now) > Number(before);
    case 'falls':
      return Number(now) < Number(before);
    default:
      return holds(trigger, now) && !holds(trigger, before);
  }
}

export function volumeOf({ volume, volumeBy }: SoundBinding, facts: Facts): number {
  return volumeBy.reduce((product, scale) => product * scaled(scale, facts), volume);
}

export function noteOf({ note, noteBy }: SoundBinding, facts: Facts): number {
  return noteBy.reduce((sum, scale) => sum + scaled(scale, facts), note);
}

function allHold(tests: readonly FactTest[], facts: Facts): boolean {
  for (const test of tests) if (!holds(test, facts[test.fact])) return false;
  return true;
}

function holds(test: FactTest, value: Reading): boolean {
  if ('limit' in test) {
    return test.verb === 'above' ? Number(value) > test.limit : Number(value) < test.limit;
  }
  const word = typeof value === 'string' ? value.toLowerCase() : value ? 'yes' : 'no';
  return test.words.includes(word) === (test.verb === 'is');
}

function scaled({ fact, from, to }: FactScale, facts: Facts): number {
  const share = (Number(facts[fact] ?? 0) - from[0]) / (from[1] - from[0]);
  return lerp(to[0], to[1], clamp(share, 0, 1));
}
