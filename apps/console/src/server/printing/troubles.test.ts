import { printerFor, type Station } from '@podbay/formats';
import { expect, it } from 'vitest';
import { PATIENCE_MS, setbackOf } from './troubles';

function printer(changes: Partial<Station> = {}, health: Partial<Station['health']> = {}): Station {
  const station = { name: 'Review 1', role: 'review', isPrinter: true, outOfService: null };
  return { ...station, ...changes, health: { online: true, ...health } } as Station;
}

const { toBegin, toFinish, inAll } = PATIENCE_MS;

it.each([
  ['waiting', toBegin, printer(), null, false],
  ['waiting', toBegin + 1, printer(), 'does not answer', false],
  ['waiting', 0, printer({}, { online: false }), 'is offline', false],
  ['waiting', inAll + 1, printer({}, { online: false }), 'is offline', true],
  ['waiting', -inAll - 1, printer(), 'does not answer', true],
  ['waiting', 0, printer({ role: 'pod' }, { state: 'running' }), 'in flight', false],
  ['waiting', 0, printer({ role: 'camera' }, { state: 'running' }), null, false],
  ['waiting', 0, printer({ isPrinter: false }), 'no longer', true],
  ['waiting', 0, printer({ outOfService: 'Jam' }), 'out of service', true],
  ['waiting', 0, undefined, 'retired', true],
  ['printing', toFinish, printer({}, { online: false }), null, false],
  ['printing', toFinish + 1, printer(), 'did not say', true],
] as const)('judges a job that has been %s for %i ms (%#)', (state, ageMs, at, words, isFinal) => {
  expect(setbackOf({ state, since: new Date(0) }, at, ageMs)).toEqual(
    words && { cause: expect.stringContaining(words), isFinal },
  );
});

it("chooses a printer that is online, and then the bay's own", () => {
  const [own, other] = [printer({ bayId: 1 }), printer({ bayId: 2 })];
  const offline = printer({ bayId: 1 }, { online: false });
  expect(printerFor(1, [other, offline, own])).toBe(own);
  expect(printerFor(1, [offline, other])).toBe(other);
  expect(printerFor(1, [offline])).toBe(offline);
  const unfit = [printer({ isPrinter: false }), printer({ outOfService: 'Jam' })];
  expect(printerFor(1, unfit)).toBeUndefined();
});
