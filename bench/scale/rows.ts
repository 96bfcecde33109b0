// Writes rows by the thousand, several times faster than Prisma's `createMany`.
import type { Database } from '../../apps/console/src/server/database/database';
import type { Prisma } from '../../apps/console/src/server/database/generated/client';

type Row<Table extends Prisma.ModelName> = Exclude<
  Prisma.TypeMap['model'][Table]['operations']['createMany']['args']['data'],
  unknown[]
>;

export class Rows {
  private readonly waiting = new Map<string, object[]>();

  constructor(private readonly database: Database) {}

  /** Every row of a table must have the same keys, in the same order. */
  add<Table extends Prisma.ModelName>(table: Table, row: Row<Table> & object): void {
    const rows = this.waiting.get(table) ?? [];
    rows.push(row);
    this.waiting.set(table, rows);
  }

  async write(): Promise<void> {
    for (const [table, rows] of this.waiting) {
      const names = Object.keys(rows[0] ?? {});
      await this.database.$executeRawUnsafe(
        `INSERT INTO ${table} ("${names.join('", "')}")
         SELECT ${names.map((_, index) => `value ->> ${index}`).join()} FROM json_each(?)`,
        JSON.stringify(rows.map((row) => Object.values(row).map(stored))),
      );
    }
    this.waiting.clear();
  }
}

/** A time is written as Prisma writes it, or the two would not sort together. */
function stored(value: unknown): unknown {
  return value instanceof Date ? value.toISOString().replace('Z', '+00:00') : value;
}
