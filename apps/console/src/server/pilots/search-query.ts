// The SQL that finds pilots. `instr` has no wildcards, so `%` and `_` are plain text.
import { Prisma } from '../database/generated/client';

const LAST_CHARACTER = '\u{10ffff}';

/** Every word typed is somewhere in the callsign, the name or the email. */
export function matching(folded: string): Prisma.Sql {
  return everyWord(folded, (word) => word);
}

/** A range of the index, so that it costs no scan. */
export function callsignStarting(folded: string): Prisma.Sql {
  return Prisma.sql`sortKey >= ${folded} AND sortKey < ${folded + LAST_CHARACTER}`;
}

/** Callsigns that start so, then whole words, then the starts of words, and then the rest. */
export function bestFirst(folded: string): Prisma.Sql {
  return Prisma.sql`
    CASE
      WHEN ${callsignStarting(folded)} THEN 0
      WHEN NOT (${everyWord(folded, (word) => ` ${word}`)}) THEN 3
      WHEN ${everyWord(folded, (word) => ` ${word} `)} THEN 1
      ELSE 2
    END, sortKey`;
}

function everyWord(folded: string, sought: (word: string) => string): Prisma.Sql {
  const words = [...new Set(folded.split(' '))];
  return Prisma.join(
    words.map((word) => Prisma.sql`instr(searchKey, ${sought(word)})`),
    ' AND ',
  );
}
