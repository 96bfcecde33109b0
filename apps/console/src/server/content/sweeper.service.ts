// Deletes from the content folder whatever no pack, loaded mission or stored spool names.
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { cardsIn } from '@podbay/formats';
import { asyncScheduler, merge, throttleTime, timer, type Subscription } from 'rxjs';
import { Changes } from '../core/changes';
import { Library } from '../core/library';
import { ConsoleOptions } from '../core/options';
import { Turns } from '../core/turns';
import { Commits } from '../database/commits';
import { Database } from '../database/database';
import { LoadedMissions } from '../missions/loaded-missions';
import { LOADED_STATES } from '../missions/states';
import { JournalFile } from '../running/journal-file';
import { Edition } from './edition';
import { hashesOf } from './layers';
import { PackStack } from './pack-stack';

const LEAST_INTERVAL_MS = 60_000;
const MOST_INTERVAL_MS = 60 * 60_000;
/** Each batch takes one of the missions' turns. */
const BATCH_FILES = 100;

@Injectable()
export class SweeperService implements OnApplicationBootstrap, OnModuleDestroy {
  private looks: Subscription | undefined;

  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly library: Library,
    private readonly turns: Turns,
    private readonly changes: Changes,
    private readonly commits: Commits,
    private readonly loaded: LoadedMissions,
    private readonly stack: PackStack,
  ) {}

  onApplicationBootstrap(): void {
    const { state, records } = this.changes;
    this.looks = merge(state, records, timer(0, MOST_INTERVAL_MS))
      .pipe(throttleTime(LEAST_INTERVAL_MS, asyncScheduler, { leading: true, trailing: true }))
      .subscribe(() => void this.sweep());
  }

  onModuleDestroy(): void {
    this.looks?.unsubscribe();
  }

  /** It never throws, since what it leaves waits for the next time. */
  sweep(): Promise<void> {
    return this.stack
      .run(() => this.deleteUnnamed())
      .catch((err: unknown) => {
        if (!this.stack.isClosing) this.options.log.warn({ err }, 'Could not sweep the content');
      });
  }

  private async deleteUnnamed(): Promise<void> {
    const hashes = await this.library.folder.hashes();
    if (hashes.length === 0) return;
    this.library.forgetAllBut(await this.editionsInUse());
    const ofPacks = new Set(this.stack.layers.flatMap(hashesOf));
    const loose = hashes.filter((sha256) => !ofPacks.has(sha256));
    while (loose.length > 0 && !this.stack.isClosing) {
      const batch = loose.splice(0, BATCH_FILES);
      await this.turns.take(() => this.deleteAmong(batch));
    }
  }

  private async deleteAmong(hashes: string[]): Promise<void> {
    // Only a journal knows what its mission names, until that is picked up again.
    if (JournalFile.list(this.options).some((id) => !this.loaded.get(id))) return;
    const ofMissions = await this.namedByMissions();
    const unnamed: string[] = [];
    for (const sha256 of hashes.filter((each) => !ofMissions.has(each))) {
      const where = { sha256, card: { prunedAt: null } };
      if (!(await this.database.spoolAsset.findFirst({ where }))) unnamed.push(sha256);
    }
    if (unnamed.length === 0 || this.database.guard.fault.value) return;
    // Until then a power cut could bring back the row that named them.
    if (!(await this.commits.secure())) return;
    for (const sha256 of unnamed) await this.library.folder.remove(sha256);
  }

  private async editionsInUse(): Promise<(string | null)[]> {
    const rows = await this.database.mission.findMany({
      where: { state: { in: LOADED_STATES } },
      select: { edition: true },
    });
    return [...new Set(rows.map(({ edition }) => edition))];
  }

  /** All of each one's edition, since a latecomer may choose any of its mechs. */
  private async namedByMissions(): Promise<Set<string>> {
    const keys = await this.editionsInUse();
    const editions = await Promise.all(keys.map((key) => this.library.edition(key)));
    const cards = [
      ...editions.flatMap(({ files }) => cardsIn(files)),
      ...this.loaded.all().flatMap(({ mission }) => mission.assets.cards),
    ];
    return new Set([
      ...keys.flatMap((key) => Edition.textsIn(key)),
      ...cards.map(({ sha256 }) => sha256),
    ]);
  }
}
