// In a demo, keeps a bot mission going in the first bay, for whichever screens watch there.
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { LEVELS } from '@podbay/formats';
import { Changes } from '../core/changes';
import { Library } from '../core/library';
import { ConsoleOptions } from '../core/options';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import { houseBooking } from '../missions/house-egg';
import { ScheduleService } from '../missions/schedule.service';
import { OPEN_STATES } from '../missions/states';
import { BaysService } from '../stations/bays.service';
import { settingOf } from './tour';

const LENGTH_SECONDS = 120;
/** Time to read the last mission's results. */
const BREAK_MS = 10_000;

@Injectable()
export class DemoService implements OnModuleInit {
  private rounds = 0;

  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly library: Library,
    private readonly turns: Turns,
    private readonly changes: Changes,
    private readonly bays: BaysService,
    private readonly schedule: ScheduleService,
  ) {}

  onModuleInit(): void {
    if (!this.options.demo) return;
    this.changes.state.subscribe(this.turns.chore('schedule a demo', () => this.fillBay()));
  }

  private async fillBay(): Promise<void> {
    const { id: bayId } = await this.bays.choose();
    if (await this.database.mission.count({ where: { bayId, state: { in: OPEN_STATES } } })) return;
    const watchers = await this.database.station.findMany({
      where: { bayId, defaultRole: { not: 'pod' } },
    });
    const hosts = watchers.map(({ address, defaultRole }) => ({ address, role: defaultRole }));
    const { catalog } = this.library;
    const round = this.rounds++;
    const mission = {
      bayId,
      setting: settingOf(round, catalog),
      hosts,
      lengthSeconds: LENGTH_SECONDS,
      skills: [...LEVELS, ...LEVELS],
    };
    const startsAt = new Date(Date.now() + (round === 0 ? 0 : BREAK_MS)).toISOString();
    await this.schedule.add(
      { ...houseBooking(mission, catalog), startsAt },
      { autoLaunchSeconds: 0 },
    );
  }
}
