// Lays the stored packs at each start, and then checks them again: Podbay may have been updated, or
// the disk damaged. What can be made again from a zip is, and a pack that cannot is left out.
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { InputError } from '@podbay/formats';
import { Alarms } from '../core/alarms';
import { Changes } from '../core/changes';
import { Library } from '../core/library';
import { ConsoleOptions } from '../core/options';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { Pack } from '../database/generated/client';
import { AssetStore } from './asset-store';
import { editionOf, hashesOf, isLaid, layerOf, type Layer } from './layers';
import { PackStack } from './pack-stack';

const UNCHECKED = 'packs-unchecked';

@Injectable()
export class InspectorService implements OnModuleInit {
  private inspection: Promise<void> | undefined;

  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly library: Library,
    private readonly turns: Turns,
    private readonly changes: Changes,
    private readonly alarms: Alarms,
    private readonly assets: AssetStore,
    private readonly stack: PackStack,
  ) {}

  /** Missions may be waiting to resume, so the start waits for the check only if something is amiss. */
  async onModuleInit(): Promise<void> {
    const { folder } = this.library;
    await folder.discardIncoming().catch((err: unknown) => {
      this.options.log.warn({ err }, 'Could not delete a half-written file');
    });
    const rows = await this.database.pack.findMany({ orderBy: { id: 'asc' } });
    const layers = await Promise.all(rows.map((row) => this.read(row)));
    const isWhole = await this.layUnchecked(layers);
    const inspection = rows.some(({ isOn }) => isOn) ? this.inspect() : undefined;
    if (!isWhole) await inspection;

    this.assets.missed.subscribe((sha256) => {
      if (this.stack.layers.filter(isLaid).flatMap(hashesOf).includes(sha256)) void this.inspect();
    });
  }

  /** It never throws. */
  inspect(): Promise<void> {
    return (this.inspection ??= this.stack
      .run(() => this.checkAll())
      .catch((err: unknown) => this.complain(err))
      .finally(() => (this.inspection = undefined)));
  }

  private async read(row: Pack): Promise<Layer> {
    try {
      const files = await this.library.folder.readText(row.textSha256);
      if (!files) throw new InputError('Its stored text is damaged or missing.');
      return layerOf(row, files);
    } catch (error) {
      const { message } = error as Error;
      return { ...layerOf(row, {}), problems: row.isOn ? [{ message }] : [] };
    }
  }

  /** Gives whether every pack that is on could be laid. If not, none is. */
  private async layUnchecked(layers: Layer[]): Promise<boolean> {
    const { shipped } = this.library;
    const isRead = layers.every(({ problems }) => problems.length === 0);
    const edition = editionOf(shipped, layers);
    const isWhole = isRead && (await edition.prepare().then(Boolean, () => false));
    if (isWhole) this.stack.lay(layers, edition);
    else this.stack.layers = layers.map(asUnchecked);
    return isWhole;
  }

  private async checkAll(): Promise<void> {
    const before = this.library.current;
    const layers = await this.stack.recheck(this.stack.layers, 0);
    const edition = await editionOf(this.library.shipped, layers).prepare();
    await this.turns.take(() => this.stack.store(layers, edition));
    this.alarms.clear(UNCHECKED);
    if (this.library.current === before) return;
    this.changes.state.next();
    this.changes.records.next();
  }

  private complain(err: unknown): void {
    if (this.stack.isClosing) return;
    this.options.log.error({ err }, 'Could not check the packs');
    const message = `The venue's packs could not be checked (${(err as Error).message}). If any is left out, put that right and switch it on again.`;
    this.alarms.raise(UNCHECKED, { level: 'alarm', message, dismissible: true });
  }
}

function asUnchecked(layer: Layer): Layer {
  return isLaid(layer) ? { ...layer, problems: [{ message: 'It could not be checked.' }] } : layer;
}
