// Forgets the report's kept days from the moment that any change touches, in the transaction of that
// change. Later days go too, since who was new on them may have changed. The triggers belong to the
// connection, and so are no part of the schema.
import type { Database } from '../database/database';

const EVER = "''";

const launchOf = (score: string): string =>
  `(SELECT launchedAt FROM Mission WHERE id = ${score}.missionId)`;
const inVenue = (station: string): string =>
  `(SELECT kind FROM Bay WHERE id = ${station}.bayId) = 'venue'`;

const RULES: { after: string; when?: string; since: string }[] = [
  { after: 'INSERT ON Mission', when: "NEW.state = 'finished'", since: 'NEW.launchedAt' },
  {
    after: `UPDATE OF state, bayId, outline, rated, voidReason, createdAt, startsAt, launchedAt,
      endedAt, durationSeconds ON Mission`,
    when: "'finished' IN (OLD.state, NEW.state)",
    since:
      'min(coalesce(OLD.launchedAt, NEW.launchedAt), coalesce(NEW.launchedAt, OLD.launchedAt))',
  },
  { after: 'DELETE ON Mission', when: "OLD.state = 'finished'", since: 'OLD.launchedAt' },
  { after: 'UPDATE OF pilotId ON Score', since: launchOf('NEW') },
  { after: 'INSERT ON StationFault', since: 'NEW.at' },
  { after: 'DELETE ON StationFault', since: 'OLD.at' },
  { after: 'INSERT ON Station', when: inVenue('NEW'), since: EVER },
  {
    after: 'UPDATE OF address, bayId ON Station',
    when: '(OLD.address, OLD.bayId) <> (NEW.address, NEW.bayId)',
    since: EVER,
  },
  { after: 'DELETE ON Station', when: inVenue('OLD'), since: EVER },
  // As when a damaged one is removed.
  { after: 'DELETE ON ReportDay', since: 'OLD.until' },
];

export async function forgetDaysOnChange(database: Database): Promise<void> {
  for (const [index, { after, when = 'TRUE', since }] of RULES.entries()) {
    await database.$executeRawUnsafe(`
      CREATE TEMP TRIGGER forgetDays${index} AFTER ${after} WHEN ${when}
      BEGIN DELETE FROM ReportDay WHERE until > ${since}; END`);
  }
}
