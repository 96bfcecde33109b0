// Every page of the console, by the requests that it makes as it opens, and its hardest views.
import { addDays, dayAt, MAX_REPORT_DAYS, type Venue } from '@podbay/formats';
import type { ConsoleProcess } from '../../e2e/support/console-process';
import { callsignOf, SEARCHES } from './names';
import { DESK, type Page, type Request } from './timing';
import type { Today } from './today';

/** What a signed-in page asks for when it is loaded afresh, whichever it is. */
const SHELL = ['session', 'venue', 'catalog', DESK];
const PRESETS = 'presets?limit=500';
const BLOCKLIST = 'roster/blocklist';
const REGULAR = 1;

const opened = (name: string, paths: string | string[], ...requests: Request[]): Page => ({
  name,
  paths: [paths].flat(),
  requests: [...SHELL, ...requests],
});
/** What is asked from a page that is open already, or from outside the console. */
const asked = (name: string, ...requests: Request[]): Page => ({ name, paths: [], requests });

export async function pagesOf(
  venue: ConsoleProcess,
  today: Today & { flownId: number },
): Promise<Page[]> {
  const { flownId, queuedId, partyId, leagueId } = today;
  const day = dayAt(new Date(), (await venue.call<Venue>('GET', 'venue')).timeZone);
  const report = (days: number): string => `report?from=${addDays(day, 1 - days)}&to=${day}`;
  const search = (route: string, what: keyof typeof SEARCHES): string =>
    `${route}search=${encodeURIComponent(SEARCHES[what])}`;
  const lists = {
    roster: 'pilots?limit=20',
    career: `pilots/${REGULAR}/missions?limit=10`,
    history: 'missions?state=finished,aborted&limit=20',
    library: 'spools?limit=15',
    log: 'log?limit=50',
    parties: 'parties?limit=10',
    leagues: 'leagues?limit=10',
    leaders: 'leaderboard?period=all&limit=25',
  };
  // The offsets follow from the seed, since asking for a total would warm its list up.
  const last = (list: keyof typeof lists, offset: number): string =>
    `${lists[list]}&offset=${offset}`;
  const mission = (id: number): string[] => [`missions/${id}`, `missions/${id}/egg`];
  const record = (id: number): string[] => [
    ...mission(id),
    ...[`missions/${id}/corrections`, `missions/${id}/tapes`, `spools/${id}/entry`],
    ...[`spools/${id}`, `missions/${id}/sheets`],
  ];
  const lineUp = Array.from({ length: 8 }, (_, seat) => ({ pilotId: seat + 1 }));
  const maps = await venue.call<{ items: { map: string }[] }>('GET', 'cameras?limit=500');

  return [
    { name: 'Sign in, set up', paths: ['sign-in', 'setup'], requests: ['session'] },
    opened('Desk', '', PRESETS),
    opened('Stations, poster, not found', ['stations', 'poster', ':unknown']),
    opened(
      'Check-in',
      'check-in',
      PRESETS,
      BLOCKLIST,
      'groups/callsigns?count=64',
      'groups/openings?pilots=8&length=600',
    ),
    asked(
      'Check-in, a regular typed',
      `pilots/suggestions?search=${encodeURIComponent(callsignOf(REGULAR))}`,
    ),
    asked(
      'Check-in, one letter typed',
      search('pilots/suggestions?', 'one letter in every row, starting no callsign'),
    ),
    asked('Check-in, teams balanced', [
      'teams/balance',
      { teams: ['red', 'blue'], pilots: lineUp },
    ]),
    opened('New mission', 'missions/new', PRESETS),
    opened(
      'Edit, fly again',
      ['missions/:id/edit', 'missions/:id/again'],
      PRESETS,
      ...mission(queuedId),
    ),
    opened('Timeline', 'timeline', `timeline?day=${day}`),
    asked('Timeline, two years ago', `timeline?day=${addDays(day, -730)}`),
    opened('Pilots', 'pilots', lists.roster, 'pilots/guests?limit=20', BLOCKLIST),
    asked('Pilots, last page', last('roster', 69_980)),
    asked(
      'Pilots, three words in every row',
      search(`${lists.roster}&`, 'three words in every row'),
      search('pilots/guests?limit=20&', 'three words in every row'),
    ),
    opened(
      "A regular's career",
      'pilots/:id',
      `pilots/${REGULAR}/career`,
      `pilots/${REGULAR}/pass`,
      lists.career,
    ),
    asked("A regular's career, an early page", last('career', 2400)),
    opened('Leaderboard, today', 'leaderboard', 'leaderboard?period=today&limit=25'),
    asked('Leaderboard, this week', 'leaderboard?period=week&limit=25'),
    asked('Leaderboard, all time', lists.leaders),
    asked('Leaderboard, all time, last page', last('leaders', 94_000)),
    opened('History', 'history', lists.history),
    asked('History, last page', last('history', 50_490)),
    opened('A mission just flown', 'history/:id', ...record(flownId)),
    opened('Score sheets', 'sheets/:id', `missions/${flownId}/sheets`),
    opened('Remote', 'remote/:id', `missions/${flownId}`, `spools/${flownId}`),
    opened('Library', 'library', lists.library, 'retention'),
    asked('Library, last page', last('library', 49_995)),
    asked(
      "Library, a regular's spools",
      `${lists.library}&pilot=${encodeURIComponent(callsignOf(REGULAR))}`,
    ),
    asked('Library, what retention would prune', 'retention/preview?keepDays=30'),
    opened('Parties', 'parties', lists.parties, PRESETS),
    asked('Parties, last page', last('parties', 470)),
    opened("Tonight's party", 'parties/:id', `parties/${partyId}`),
    opened('League nights', 'leagues', lists.leagues, PRESETS),
    asked('League nights, last page', last('leagues', 150)),
    opened("Tonight's league", 'leagues/:id', `leagues/${leagueId}`),
    opened('Report, today', 'report', report(1)),
    asked('Report, a year', report(366)),
    asked('Report, the longest', report(MAX_REPORT_DAYS)),
    opened('Log', 'log', lists.log, 'log/people?limit=500'),
    asked('Log, last page', last('log', 201_950)),
    asked('Log, two words', `${lists.log}&search=mission+1234`),
    asked("Log, one person's words", `${lists.log}&who=Manager&search=printed`),
    opened('Staff', 'staff', 'staff?limit=500', 'tokens?limit=500'),
    opened('Backups', 'backups', 'backups'),
    opened('Settings', 'settings', 'retention', 'tapes', 'sign-ups/settings'),
    opened('Health', 'health', 'health/report'),
    opened(
      'Trackside cameras',
      'cameras',
      'cameras?limit=500',
      ...maps.items.map(({ map }) => `cameras/${map}/chart`),
    ),
    opened('Content', 'content/:shelf?', 'content/hash', 'content', 'packs'),
    opened('Webhooks', 'webhooks', 'webhooks?limit=10', 'webhooks/1/deliveries?limit=10'),
    asked('The lobby board', 'board'),
    asked("The live cam's queue", 'board/queue'),
    opened("The lobby board's settings", 'board', 'board/settings', 'board/notices', 'board'),
    opened('Try it', 'try', ['trials', {}]),
    asked('Starting a recount', ['ratings/recount', {}]),
  ];
}
