// Picks up the missions that the console's last run left loaded.
import { Injectable } from '@nestjs/common';
import { ConsoleOptions } from '../core/options';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { Mission } from '../database/generated/client';
import { LoadedMissions } from '../missions/loaded-missions';
import { LOADED_STATES } from '../missions/states';
import { JournalFile } from './journal-file';
import { StepsService } from './steps.service';
import { SupervisorService } from './supervisor.service';

@Injectable()
export class RecoveryService {
  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly loaded: LoadedMissions,
    private readonly steps: StepsService,
    private readonly supervisor: SupervisorService,
  ) {}

  /** Call this as soon as the console listens, so that it has the turn before any station's. */
  recover(): Promise<void> {
    return this.turns.change(async () => {
      const journals = JournalFile.list(this.options);
      const left = await this.database.mission.findMany({
        where: { state: { in: LOADED_STATES } },
      });
      for (const mission of left) await this.recoverOne(mission);
      // The last run may have ended between storing a mission and deleting its journal.
      for (const id of journals.filter((id) => !this.loaded.get(id))) {
        new JournalFile(id, this.options).delete();
      }
      this.supervisor.start();
    });
  }

  private async recoverOne(mission: Mission): Promise<void> {
    try {
      if (mission.launchedAt) await this.steps.reopen(mission);
      else await this.steps.open(mission);
    } catch (error) {
      const cause = (error as Error).message;
      const keptPath = new JournalFile(mission.id, this.options).setAside();
      const kept = keptPath ? `. Its journal is kept as ${keptPath}` : '';
      this.options.log.error(
        `Mission ${mission.id} cannot be recovered, so it is aborted: ${cause}${kept}`,
      );
      await this.steps.abort(mission.id);
    }
  }
}
