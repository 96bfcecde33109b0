// The SQL that finds cards. `instr` has no wildcards, so `%` and `_` are plain text.
import { foldText, spanOfDay, type SpoolFilter } from '@podbay/formats';
import { Prisma } from '../database/generated/client';

const ONLY = { pinned: Prisma.sql`isPinned`, uploaded: Prisma.sql`uploadId IS NOT NULL` };

export function matching(filter: SpoolFilter, timeZone: string): Prisma.Sql {
  const { day, map, scenario, only } = filter;
  const pilot = foldText(filter.pilot ?? '');
  const span = day ? spanOfDay(day, timeZone) : undefined;
  const terms = [
    Prisma.sql`prunedAt IS NULL`,
    pilot && flownBy(pilot),
    span && Prisma.sql`at >= ${span.from} AND at < ${span.until}`,
    map && Prisma.sql`map = ${map}`,
    scenario && Prisma.sql`scenario = ${scenario}`,
    only && ONLY[only],
  ];
  return Prisma.join(terms.filter(Boolean), ' AND ');
}

/** A spool keeps the callsigns of its day, so a pilot who has changed theirs is found by the roster. */
function flownBy(folded: string): Prisma.Sql {
  const words = folded.split(' ').map((word) => Prisma.sql`instr(searchKey, ${word})`);
  return Prisma.sql`(
    ${Prisma.join(words, ' AND ')} OR missionId IN (
      SELECT missionId FROM Score
      WHERE pilotId IN (SELECT id FROM Pilot WHERE guest = 0 AND sortKey = ${folded})
    )
  )`;
}

/** Each name once, with a title. It hops through the index from one name to the next, with no scan. */
export function choicesOf(field: 'map' | 'scenario'): Prisma.Sql {
  const [column, title] = [Prisma.raw(field), Prisma.raw(`${field}Title`)];
  const stored = Prisma.sql`FROM Card WHERE prunedAt IS NULL`;
  return Prisma.sql`
    WITH RECURSIVE names(name) AS (
      SELECT min(${column}) ${stored}
      UNION ALL
      SELECT (SELECT min(${column}) ${stored} AND ${column} > name) FROM names WHERE name NOT NULL
    )
    SELECT name, (SELECT min(${title}) ${stored} AND ${column} = name) AS title
    FROM names WHERE name NOT NULL ORDER BY title`;
}
