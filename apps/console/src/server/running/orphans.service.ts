// Takes in the journals of missions that the database does not know were launched. A corrupt one
// that is restored from last night's backup leaves them, and their pilots have paid.
import { Injectable } from '@nestjs/common';
import { loadMission, toSeconds } from '@podbay/sim';
import { Alarms } from '../core/alarms';
import { ConsoleOptions } from '../core/options';
import { Database } from '../database/database';
import { crewRows, CrewService } from '../missions/crew.service';
import { drawOutline, podsOf } from '../missions/outline';
import { BaysService } from '../stations/bays.service';
import { isFileError, isStorageFault } from '../storage/faults';
import { JournalFile } from './journal-file';

@Injectable()
export class OrphansService {
  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly alarms: Alarms,
    private readonly bays: BaysService,
    private readonly crews: CrewService,
  ) {}

  /** Gives each the row of a held mission, which recovery then picks up like any other. */
  async adopt(): Promise<void> {
    const ids = JournalFile.list(this.options);
    const known = await this.database.mission.findMany({
      where: { id: { in: ids }, OR: [{ launchedAt: { not: null } }, { endedAt: { not: null } }] },
      select: { id: true },
    });
    for (const id of ids.filter((id) => !known.some((row) => row.id === id))) {
      const journal = new JournalFile(id, this.options);
      const message = await journal
        .tryOnce(() => this.adoptOne(journal))
        .catch((error: Error) => {
          if (isStorageFault(error) || isFileError(error)) throw error;
          return `The journal of mission ${id} cannot be read: ${error.message}. It is kept as ${journal.setAside()}.`;
        });
      this.alarms.raise(`orphan-${id}`, { level: 'warning', message, dismissible: true });
    }
  }

  /** Gives what to tell the operator. */
  private async adoptOne(journal: JournalFile): Promise<string> {
    const { missionId: id } = journal;
    const lastHeardMs = journal.writtenAt()?.getTime() ?? Date.now();
    const { files, tail } = journal.reopen();
    const outline = drawOutline(loadMission(files, `mission-${id}.egg`), []);
    const launchedAt = new Date(lastHeardMs - toSeconds(tail.at(-1)?.tick ?? 0) * 1000);
    const held = { state: 'paused', heldByOperator: true } as const;
    const flown = { ...held, egg: files.egg, outline, loadedAt: launchedAt, launchedAt };
    const crew = { create: crewRows(await this.crews.recognise(outline, id)) };

    const [pod] = podsOf(outline, await this.database.station.findMany());
    const bay = await this.bays.choose(pod?.bayId);
    // One with none of the venue's own pods may have been a trial or a drill.
    const rated = pod !== undefined && bay.kind === 'venue';
    await this.database.mission.upsert({
      where: { id },
      create: { ...flown, id, bayId: bay.id, rated, createdAt: launchedAt, crew },
      update: { ...flown, crew: { deleteMany: {}, ...crew } },
    });
    return `Mission ${id} was flown after the database's backup was made, and has been brought back from its journal. If it had not ended, finish it with the scores so far, or fly it again.`;
  }
}
