// Bays: the groups of stations that fly together.
import {
  ConflictException,
  Injectable,
  NotFoundException,
  type OnModuleInit,
} from '@nestjs/common';
import type { Bay, BayChange, BayInput } from '@podbay/formats';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import { OPEN_STATES } from '../missions/states';

@Injectable()
export class BaysService implements OnModuleInit {
  /** When each bay's auto-launch was last set, by `performance.now()`. */
  private readonly autoLaunchSetAtMs = new Map<number, number>();

  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
  ) {}

  async onModuleInit(): Promise<void> {
    if ((await this.database.bay.count()) === 0) await this.add({ name: 'Bay 1', kind: 'venue' });
  }

  list(): Promise<Bay[]> {
    return this.database.bay.findMany({ orderBy: { id: 'asc' } });
  }

  /** The bay with this id, or with none given, the venue's first. */
  async choose(id?: number): Promise<Bay> {
    const where = id === undefined ? ({ kind: 'venue' } as const) : { id };
    const bay = await this.database.bay.findFirst({ where, orderBy: { id: 'asc' } });
    if (!bay) throw new NotFoundException(`There is no bay ${id}.`);
    return bay;
  }

  add(input: BayInput): Promise<Bay> {
    return this.turns.change(() => this.database.bay.create({ data: input }));
  }

  change(id: number, data: BayChange): Promise<Bay> {
    return this.turns.change(async () => {
      await this.choose(id);
      if (data.autoLaunchSeconds !== undefined) this.autoLaunchSetAtMs.set(id, performance.now());
      return this.database.bay.update({ where: { id }, data });
    });
  }

  /**
   * When the bay launches a mission that has been ready since then, both by `performance.now()`.
   * Turning auto-launch on starts the count afresh, so that it takes no crew by surprise.
   */
  autoLaunchAtMs({ id, autoLaunchSeconds }: Bay, readyAtMs: number): number | null {
    if (autoLaunchSeconds === null) return null;
    return Math.max(readyAtMs, this.autoLaunchSetAtMs.get(id) ?? 0) + autoLaunchSeconds * 1000;
  }

  /** A drill's or a trial's stations go with it. Its missions keep their results. */
  remove(id: number): Promise<void> {
    return this.turns.change(async () => {
      const bay = await this.choose(id);
      const refusal = await this.whyKeep(bay);
      if (refusal) throw new ConflictException(refusal);
      await this.database.bay.delete({ where: { id } });
    });
  }

  private async whyKeep({ id: bayId, name, kind }: Bay): Promise<string | undefined> {
    const { mission, station, bay } = this.database;
    const open = await mission.findFirst({ where: { bayId, state: { in: OPEN_STATES } } });
    if (open) return `Mission ${open.id} is ${open.state} in ${name}. Let it finish, or abort it.`;
    if (kind !== 'venue') return undefined;
    if (await station.count({ where: { bayId } })) {
      return `${name} has stations. Move them to another bay, or retire them.`;
    }
    return (await bay.count({ where: { kind } })) === 1
      ? 'A venue needs at least one bay.'
      : undefined;
  }
}
