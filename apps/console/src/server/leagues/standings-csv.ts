// A night's standings, as a spreadsheet takes them.
import {
  csvOf,
  TIE_BREAK_WORDS,
  type CsvCell,
  type League,
  type LeagueStanding,
} from '@podbay/formats';

type Column = [heading: string, cellOf: (row: LeagueStanding) => CsvCell];

export function standingsCsv({ flightsEach, standings }: League): string {
  const columns: Column[] = [
    ['Rank', ({ rank }) => rank],
    ['Callsign', ({ callsign }) => callsign],
    ['Points', ({ points }) => points],
    ['Flights', ({ flights }) => flights.length],
    ...Array.from({ length: flightsEach }, (_, index): Column[] => [
      [`Flight ${index + 1} place`, ({ flights }) => flights[index]?.place ?? null],
      [`Flight ${index + 1} points`, ({ flights }) => flights[index]?.points ?? null],
    ]).flat(),
    ['Wins', ({ wins }) => wins],
    ['Total score', ({ score }) => score],
    ['Kills', ({ kills }) => kills],
    ['Ahead on', ({ aheadOn }) => aheadOn && TIE_BREAK_WORDS[aheadOn]],
    ['Seed', ({ seed }) => seed],
    ['Place in final', ({ finalPlace }) => finalPlace],
    ['No-show', ({ isOut }) => (isOut ? 'yes' : null)],
  ];
  return csvOf([
    columns.map(([heading]) => heading),
    ...standings.map((row) => columns.map(([, cellOf]) => cellOf(row))),
  ]);
}
