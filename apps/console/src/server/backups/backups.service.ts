// The backups on the console's shelf: listing, taking and deleting them, and the nightly plan.
import { BadRequestException, Injectable, NotFoundException } from '@nestjs/common';
import { DEFAULT_NIGHTLY_PLAN, type Backup, type Backups, type NightlyPlan } from '@podbay/formats';
import { rm, stat } from 'node:fs/promises';
import { basename, isAbsolute } from 'node:path';
import { describeFailure } from '../../cli/failure';
import { ConsoleOptions } from '../core/options';
import { VenueService } from '../venue/venue.service';
import { wallClock } from '../venue/wall-clock';
import { BackupJobs } from './jobs.service';
import { NightlyService } from './nightly.service';
import { nightsAround } from './nights';
import { folderOf, listBackups, pathFor, readPlan, writePlan, type ShelvedBackup } from './shelf';
import { discard, makeWorkspace } from './workspace';
import { writeBackup } from './write-backup';

const viewOf = ({ name, kind, writtenAt, bytes }: Backup): Backup => ({
  name,
  kind,
  writtenAt,
  bytes,
});

@Injectable()
export class BackupsService {
  constructor(
    private readonly options: ConsoleOptions,
    private readonly venue: VenueService,
    private readonly jobs: BackupJobs,
    private readonly nightly: NightlyService,
  ) {}

  async list(): Promise<Backups> {
    const { dataDir } = this.options;
    const plan = await this.plan();
    const items = (await listBackups(dataDir)).map(viewOf);
    const folder = folderOf(dataDir, plan);
    const { next } = nightsAround(new Date(), plan.time, await this.timeZone());
    return {
      items,
      total: items.length,
      plan,
      folder,
      isOnDataDisk: !plan.folder || (await diskOf(folder)) === (await diskOf(dataDir)),
      nextAt: plan.isOn ? next.dueAt.toISOString() : null,
      fault: this.nightly.fault,
    };
  }

  /** A name is only ever compared with those on the shelf, so it cannot lead anywhere else. */
  async find(name: string): Promise<ShelvedBackup> {
    const backup = (await listBackups(this.options.dataDir)).find((one) => one.name === name);
    if (!backup) throw new NotFoundException('There is no such backup. It may have been deleted.');
    return backup;
  }

  take(): Promise<Backup> {
    return this.jobs.run('A backup', async (signal) => {
      const { dataDir } = this.options;
      const stamp = wallClock(await this.timeZone()).stampAt(new Date());
      const label = stamp.replace(' ', '-').replaceAll(':', '');
      const file = await pathFor(dataDir, 'manual', label, await this.plan());
      await writeBackup(dataDir, file, { signal });
      return viewOf(await this.find(basename(file)));
    });
  }

  async delete(name: string): Promise<void> {
    await rm((await this.find(name)).path);
  }

  async changePlan(plan: NightlyPlan): Promise<Backups> {
    // They can be switched off while their disk is away.
    if (plan.folder !== null && plan.isOn) await assertWritable(plan.folder);
    await writePlan(this.options.dataDir, plan);
    this.nightly.lookAgain();
    return this.list();
  }

  private async plan(): Promise<NightlyPlan> {
    return (await readPlan(this.options.dataDir)) ?? DEFAULT_NIGHTLY_PLAN;
  }

  /** Backups are wanted most when the database cannot be read. */
  private async timeZone(): Promise<string> {
    return (await this.venue.settings().catch(() => undefined))?.timeZone ?? 'UTC';
  }
}

async function diskOf(folder: string): Promise<number | undefined> {
  return (await stat(folder).catch(() => undefined))?.dev;
}

async function assertWritable(folder: string): Promise<void> {
  if (!isAbsolute(folder)) {
    throw new BadRequestException("Give the folder's whole path, such as /mnt/usb/podbay.");
  }
  try {
    await discard(await makeWorkspace(folder));
  } catch (error) {
    throw new BadRequestException(describeFailure(error, folder));
  }
}
