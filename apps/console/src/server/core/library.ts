// The content that the venue's missions choose from: what ships, with the venue's packs laid over it.
// It changes while the console runs, so whatever is made from it is kept by edition.
import { Injectable } from '@nestjs/common';
import type { Catalog, ContentFiles } from '@podbay/formats';
import { readShippedContent } from '../../shipped';
import { ContentFolder } from '../content/content-folder';
import { Edition } from '../content/edition';
import { ConsoleOptions } from './options';

@Injectable()
export class Library {
  readonly folder: ContentFolder;
  readonly shipped = new Edition(readShippedContent());
  private latest = this.shipped;
  /** By their keys. */
  private readonly earlier = new Map<string, Edition>();

  constructor(options: ConsoleOptions) {
    this.folder = new ContentFolder(options.dataDir);
  }

  get current(): Edition {
    return this.latest;
  }

  get files(): ContentFiles {
    return this.current.files;
  }

  get catalog(): Catalog {
    return this.current.catalog;
  }

  get hash(): string {
    return this.current.hash;
  }

  /** The name, unless it has gone with its pack. */
  offered(kind: 'maps' | 'scenarios' | 'vehicles', name: string | null | undefined): string | null {
    return this.catalog[kind].find((item) => item.name === name)?.name ?? null;
  }

  /** The edition with this key, less any pack whose text can no longer be read. */
  async edition(key: string | null): Promise<Edition> {
    if (key === null) return this.shipped;
    if (key === this.current.key) return this.current;
    const edition =
      this.earlier.get(key) ??
      new Edition(await this.folder.layOver(this.shipped.files, Edition.textsIn(key)), key);
    this.earlier.set(key, edition);
    return edition;
  }

  /** The caller holds a turn, and announces the change. */
  publish(edition: Edition): void {
    const { key } = this.latest;
    if (edition.key === key) return;
    if (key !== null) this.earlier.set(key, this.latest);
    this.latest = edition;
  }

  forgetAllBut(keys: readonly (string | null)[]): void {
    for (const key of this.earlier.keys()) if (!keys.includes(key)) this.earlier.delete(key);
  }
}
