import { Blocklist } from '@podbay/formats';
import { expect, it } from 'vitest';
import { EMPTY_SEAT, pilotsIn, retyped, seatFault, stepped, withRoom, type Seat } from './seats';

const seat = (callsign: string, more: Partial<Seat> = {}): Seat => ({
  ...EMPTY_SEAT,
  callsign,
  ...more,
});

it("lets go of a returning pilot's record when their callsign is typed over", () => {
  const choices = { vehicle: 'goad', experience: 'expert' } as const;
  expect(retyped(seat('Max', { ...choices, pilotId: 7 }), 'Maxi')).toEqual({
    callsign: 'Maxi',
    pilotId: null,
    vehicle: null,
    experience: null,
  });
  expect(retyped(seat('Max', choices), 'Maxi')).toMatchObject({ callsign: 'Maxi', ...choices });
});

it('numbers a guest who shares a callsign, and leaves out empty rows and stale teams', () => {
  const seats = [
    seat(' max ', { team: 'red' }),
    seat(' '),
    seat('Max', { pilotId: 7 }),
    seat('MAX', { team: 'north' }),
  ];
  expect(pilotsIn(seats, ['red', 'blue'])).toMatchObject([
    { callsign: 'max 2', pilotId: null, team: 'red' },
    { callsign: 'Max', pilotId: 7 },
    { callsign: 'MAX 3', pilotId: null, team: undefined },
  ]);
});

it('keeps one empty row at the end', () => {
  expect(withRoom(withRoom([seat('Max')]))).toEqual([seat('Max'), EMPTY_SEAT]);
});

it('finds fault with a long or a blocked callsign, and none with an empty row', () => {
  const faultOf = (callsign: string) => seatFault(seat(callsign), new Blocklist(['rotter']));
  expect(faultOf('x'.repeat(21))).toContain('1 to 20');
  expect(faultOf('Rotter')).toContain('blocklist');
  expect([faultOf(''), faultOf('Max')]).toEqual([undefined, undefined]);
});

it('steps round a list both ways, through a choice of none', () => {
  const teams = [null, 'red', 'blue'];
  expect([stepped(teams, 'blue', 1), stepped(teams, null, -1)]).toEqual([null, 'blue']);
  expect([stepped(teams, 'gone', 1), stepped(teams, 'gone', -1)]).toEqual([null, 'blue']);
});
