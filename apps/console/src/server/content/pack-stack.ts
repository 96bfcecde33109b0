// The venue's packs, each over those before it. Each that is laid is sound over those beneath it,
// so the library always is. Checking is slow, so its jobs take turns apart from the missions'.
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import { Alarms } from '../core/alarms';
import { Library } from '../core/library';
import { ConsoleOptions } from '../core/options';
import { Database } from '../database/database';
import { checkApart, type Verdict } from './check-apart';
import type { Edition } from './edition';
import { isLaid, layerOf, type Layer } from './layers';

const alarmKeyOf = ({ row }: Layer): string => `pack-${row.id}`;

@Injectable()
export class PackStack implements OnModuleDestroy {
  /** From the lowest. */
  layers: readonly Layer[] = [];
  private last: Promise<unknown> = Promise.resolve();
  private readonly closing = new AbortController();

  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly library: Library,
    private readonly alarms: Alarms,
  ) {}

  get isClosing(): boolean {
    return this.closing.signal.aborted;
  }

  /** A job may wait for one of the missions' turns, but none of those may wait for a job. */
  run<T>(job: () => Promise<T>): Promise<T> {
    const result = this.last.then(() => {
      this.closing.signal.throwIfAborted();
      return job();
    });
    this.last = result.catch(() => undefined);
    return result;
  }

  /** Over the packs before its namesake, or with none, over them all. */
  check(zipSha256: string, file: string, layers = this.layers): Promise<Verdict> {
    const stack = layers.map((layer) => ({
      name: layer.row.name,
      files: isLaid(layer) ? layer.files : {},
    }));
    const job = { zipSha256, file, stack, shipped: this.library.shipped.files };
    return checkApart({ ...job, dataDir: this.options.dataDir }, this.closing.signal);
  }

  /** Gives them all, with each from that place up as its zip now reads over those beneath it. */
  async recheck(layers: readonly Layer[], from: number): Promise<Layer[]> {
    const checked = layers.slice(0, from);
    for (const layer of layers.slice(from)) {
      checked.push(layer.row.isOn ? await this.reread(layer, checked) : { ...layer, problems: [] });
    }
    return checked;
  }

  /** Stores what differs, in one transaction, and then lays it. The caller holds a turn. */
  async store(layers: readonly Layer[], edition: Edition): Promise<void> {
    const { pack } = this.database;
    const gone = this.layers.filter(({ row }) => !layers.some((it) => it.row.id === row.id));
    const changed = layers.filter(
      ({ row }) => !this.layers.some((it) => isDeepStrictEqual(it.row, row)),
    );
    const writes = [
      ...gone.map(({ row: { id } }) => pack.delete({ where: { id } })),
      ...changed.map(({ row: { id, ...data } }) =>
        pack.upsert({ where: { id }, create: data, update: data }),
      ),
    ];
    const rows = writes.length > 0 ? await this.database.$transaction(writes) : [];
    const stored = layers.map((layer) => {
      const row = rows.find(({ name }) => name === layer.row.name) ?? layer.row;
      return { ...layer, row };
    });
    this.lay(stored, edition);
  }

  lay(layers: readonly Layer[], edition: Edition): void {
    const leftOut = layers.filter(({ problems }) => problems.length > 0);
    for (const key of this.layers.map(alarmKeyOf)) {
      if (!leftOut.map(alarmKeyOf).includes(key)) this.alarms.clear(key);
    }
    for (const layer of leftOut) {
      const message = `The pack ${layer.row.title} cannot be used, and is left out. Upload it again, or switch it off. ${layer.problems[0]?.message}`;
      this.alarms.raise(alarmKeyOf(layer), { level: 'alarm', message });
    }
    this.layers = layers;
    this.library.publish(edition);
  }

  async onModuleDestroy(): Promise<void> {
    this.closing.abort();
    await this.last;
  }

  private async reread(layer: Layer, beneath: readonly Layer[]): Promise<Layer> {
    const { row } = layer;
    const verdict = await this.check(row.zipSha256, `${row.name}.zip`, beneath);
    if (!verdict.pack) return { ...layer, problems: verdict.problems };
    // A later Podbay may make another text of the same zip, and that is no damage.
    const { textSha256, files } = verdict.pack;
    if (verdict.written.some((sha256) => sha256 !== textSha256 || sha256 === row.textSha256)) {
      const message = `Files of the pack ${row.title} were damaged or missing, and have been made again from its zip. Check the disk.`;
      this.alarms.raise(`mended-pack-${row.id}`, { level: 'warning', message, dismissible: true });
    }
    return layerOf({ ...row, textSha256 }, files);
  }
}
