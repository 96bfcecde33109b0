// The content as it stood at one moment. A mission keeps the edition that it was loaded with.
import {
  Content,
  readCareerRules,
  readCatalog,
  type CareerRules,
  type Catalog,
  type ContentFiles,
} from '@podbay/formats';
import { setImmediate as yieldToMissions } from 'node:timers/promises';
import { sha256Of } from '../../sha256';

/** The files that a catalog is read from. */
const LISTED = /\.(map|mod|scn)$/;

export class Edition {
  private readonly made: { catalog?: Catalog; careers?: CareerRules; hash?: string } = {};

  constructor(
    readonly files: ContentFiles,
    /** What a mission's row knows it by. Null with no packs. */
    readonly key: string | null = null,
  ) {}

  /** `texts` are the hashes of its packs' texts, from the lowest. */
  static keyOf(texts: readonly string[]): string | null {
    return texts.join(' ') || null;
  }

  static textsIn(key: string | null): string[] {
    return key?.split(' ') ?? [];
  }

  get catalog(): Catalog {
    return (this.made.catalog ??= readCatalog(new Content(this.files)));
  }

  get careers(): CareerRules {
    return (this.made.careers ??= readCareerRules(this.files));
  }

  /** It changes whenever any of the content does. */
  get hash(): string {
    return (this.made.hash ??= sha256Of(JSON.stringify(this.files)));
  }

  /** Of its text, as a spool would hold it. */
  get bytes(): number {
    return Buffer.byteLength(JSON.stringify(this.files));
  }

  /** With the venue's own `.cam` for a map, if it has one, in place of the content's. */
  filesWith(map: string, cam: string | null): ContentFiles {
    return cam === null ? this.files : { ...this.files, [`${map}.cam`]: cam };
  }

  /** Reads what the console itself needs of it, a file at a time. @throws InputError */
  async prepare(): Promise<this> {
    const content = new Content(this.files);
    for (const file of Object.keys(this.files).filter((name) => LISTED.test(name))) {
      content.open(file);
      await yieldToMissions();
    }
    Object.assign(this.made, { catalog: this.catalog, careers: this.careers });
    return this;
  }
}
