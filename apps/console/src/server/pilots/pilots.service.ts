// The roster.
import {
  BadRequestException,
  ConflictException,
  Injectable,
  NotFoundException,
} from '@nestjs/common';
import {
  callsignKey,
  type List,
  type Pilot,
  type PilotInput,
  type PilotQuery,
} from '@podbay/formats';
import { Library } from '../core/library';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { Prisma } from '../database/generated/client';

const include = { _count: { select: { scores: true } } } as const;
type PilotRow = Prisma.PilotGetPayload<{ include: typeof include }>;

@Injectable()
export class PilotsService {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly library: Library,
  ) {}

  async list({ search, limit, offset }: PilotQuery): Promise<List<Pilot>> {
    const where = search ? { searchKey: { contains: searchKey(search) } } : {};
    const rows = await this.database.pilot.findMany({
      where,
      include,
      orderBy: { callsignKey: 'asc' },
      take: limit,
      skip: offset,
    });
    return { items: rows.map(toPilot), total: await this.database.pilot.count({ where }) };
  }

  async read(id: number): Promise<Pilot> {
    const row = await this.database.pilot.findUnique({ where: { id }, include });
    if (!row) throw new NotFoundException(`There is no pilot ${id}.`);
    return toPilot(row);
  }

  add(input: PilotInput): Promise<Pilot> {
    return this.turns.take(async () => {
      const data = await this.check(input);
      return toPilot(await this.database.pilot.create({ data, include }));
    });
  }

  replace(id: number, input: PilotInput): Promise<Pilot> {
    return this.turns.take(async () => {
      await this.read(id);
      const data = await this.check(input, id);
      return toPilot(await this.database.pilot.update({ where: { id }, data, include }));
    });
  }

  /** Their scores stay with their missions, under the callsign alone. */
  remove(id: number): Promise<void> {
    return this.turns.take(async () => {
      await this.read(id);
      await this.database.pilot.delete({ where: { id } });
    });
  }

  private async check(input: PilotInput, ownId?: number): Promise<Prisma.PilotCreateInput> {
    const { callsign, name, email, experience, vehicle } = input;
    const vehicles = this.library.catalog.vehicles.map((known) => known.name);
    if (vehicle && !vehicles.includes(vehicle)) {
      throw new BadRequestException(`vehicle: expected one of: ${vehicles.join(', ')}`);
    }
    const key = { callsignKey: callsignKey(callsign) };
    const holder = await this.database.pilot.findUnique({ where: key });
    if (holder && holder.id !== ownId) {
      throw new ConflictException(`The callsign "${holder.callsign}" is taken. Choose another.`);
    }
    return {
      ...key,
      callsign,
      sortKey: key.callsignKey,
      name: name || null,
      email: email || null,
      experience: experience ?? null,
      vehicle: vehicle || null,
      searchKey: searchKey([callsign, name, email].join('\n')),
    };
  }
}

/** SQL would take `%` and `_` for wildcards. Folding has left no full-width forms to clash with. */
function searchKey(text: string): string {
  return callsignKey(text).replaceAll('%', '％').replaceAll('_', '＿');
}

function toPilot(row: PilotRow): Pilot {
  const { id, callsign, name, email, experience, vehicle } = row;
  const record = { missions: row._count.scores, createdAt: row.createdAt.toISOString() };
  return { id, callsign, name, email, experience, vehicle, ...record };
}
