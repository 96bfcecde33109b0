// Takes in packs, switches them off and on, and removes them. A change is made whole or not at all.
import { ConflictException, HttpStatus, Injectable, NotFoundException } from '@nestjs/common';
import {
  formatLimit,
  InputError,
  itemAt,
  MAX_CONTENT_BYTES,
  MAX_PACK_BYTES,
  MAX_STORED_PACKS,
  type PackReceipt,
  type StoredPack,
} from '@podbay/formats';
import { join } from 'node:path';
import { assertRoom } from '../backups/workspace';
import { Library } from '../core/library';
import { ConsoleOptions } from '../core/options';
import { Turns } from '../core/turns';
import { ProblemsException } from '../http/errors';
import { BookingsService } from './bookings.service';
import type { Incoming } from './content-folder';
import type { Edition } from './edition';
import { describeLayers, editionOf, isLaid, layerOf, type Layer } from './layers';
import { PackStack } from './pack-stack';
import { SweeperService } from './sweeper.service';

/** Of all the content, so that whatever a mission takes of it fits in a spool. */
export const MAX_TEXT_BYTES = MAX_CONTENT_BYTES / 2;
/** No row has it, so storing the pack gives it one. */
const NO_ID = 0;

@Injectable()
export class PacksService {
  constructor(
    private readonly options: ConsoleOptions,
    private readonly library: Library,
    private readonly turns: Turns,
    private readonly stack: PackStack,
    private readonly bookings: BookingsService,
    private readonly sweeper: SweeperService,
  ) {}

  list(): StoredPack[] {
    return describeLayers(this.library.shipped.files, this.stack.layers);
  }

  async zipOf(id: number): Promise<{ name: string; path: string }> {
    const { folder } = this.library;
    const { name, title, zipSha256 } = itemAt(this.stack.layers, this.placeOf(id)).row;
    if ((await folder.examine(zipSha256)) !== 'sound') {
      throw new ConflictException(`The zip of ${title} is damaged or missing. Upload it again.`);
    }
    return { name: `${name}.zip`, path: join(folder.path, zipSha256) };
  }

  /** It takes the place of a pack of the same name, and stays off if that was. */
  async upload(body: AsyncIterable<Uint8Array>, file: string): Promise<PackReceipt> {
    await assertRoom(this.options.dataDir, MAX_PACK_BYTES, file);
    const zip = await this.library.folder.receive(body);
    try {
      if (zip.bytes === 0) throw new InputError('the file is empty; send a zip', { file });
      return await this.change(() => this.takeIn(zip, file));
    } finally {
      await zip.discard();
    }
  }

  /** One that is on and left out is tried again. */
  setOn(id: number, isOn: boolean): Promise<StoredPack> {
    return this.change(async () => {
      const place = this.placeOf(id);
      const { row, ...layer } = itemAt(this.stack.layers, place);
      // With no problems it counts as laid, so finding any refuses the change.
      const switched = { ...layer, row: { ...row, isOn }, problems: [] };
      await this.restack(this.stack.layers.with(place, switched), place);
      return itemAt(this.list(), place);
    });
  }

  /** Gives its title. */
  remove(id: number): Promise<string> {
    return this.change(async () => {
      const place = this.placeOf(id);
      const { title } = itemAt(this.stack.layers, place).row;
      await this.restack(this.stack.layers.toSpliced(place, 1), place);
      return title;
    });
  }

  /** Made or refused, it may leave files that nothing names. */
  private change<T>(job: () => Promise<T>): Promise<T> {
    return this.stack.run(job).finally(() => this.sweeper.sweep());
  }

  private async takeIn(zip: Incoming, file: string): Promise<PackReceipt> {
    await zip.keep();
    const verdict = await this.stack.check(zip.sha256, file);
    if (!verdict.pack) {
      const { length } = verdict.problems;
      const message = `${file} has ${length === 1 ? 'a problem' : `${length} problems`}, so none of it was taken.`;
      throw new ProblemsException(HttpStatus.BAD_REQUEST, message, verdict.problems);
    }
    const { files, ...about } = verdict.pack;
    const { layers } = this.stack;
    const namesake = layers.find(({ row }) => row.name === about.name);
    if (!namesake && layers.length >= MAX_STORED_PACKS) {
      throw new ConflictException(`A venue has at most ${MAX_STORED_PACKS} packs. Remove one.`);
    }
    const same = namesake?.row.hash === about.hash ? namesake.row : undefined;
    const row = {
      ...about,
      id: namesake?.row.id ?? NO_ID,
      isOn: namesake?.row.isOn ?? true,
      uploadedAt: same?.uploadedAt ?? new Date(),
      zipSha256: zip.sha256,
      zipBytes: zip.bytes,
    };
    const place = namesake ? layers.indexOf(namesake) : layers.length;
    await this.restack(layers.toSpliced(place, 1, layerOf(row, files)), place + 1);
    const outcome = same ? 'known' : namesake ? 'replaced' : 'added';
    return { outcome, pack: itemAt(this.list(), place), warnings: verdict.warnings };
  }

  /** Those below `from` are known to be sound. */
  private async restack(wanted: readonly Layer[], from: number): Promise<void> {
    const layers = await this.stack.recheck(wanted, from);
    const broken = layers.find((layer, place) => isLaid(itemAt(wanted, place)) && !isLaid(layer));
    if (broken) {
      const message = `Nothing was changed, because the pack ${broken.row.title} would not work.`;
      throw new ProblemsException(HttpStatus.CONFLICT, message, broken.problems);
    }
    const edition = await editionOf(this.library.shipped, layers).prepare();
    if (edition.bytes > MAX_TEXT_BYTES && edition.bytes > this.library.current.bytes) {
      throw new ConflictException(
        `The content would have over ${formatLimit(MAX_TEXT_BYTES)} of text. Switch a pack off first.`,
      );
    }
    // Missions wait only while those that were booked meanwhile are tried.
    const tried = new Set<string>();
    await this.spareBookings(edition, tried);
    await this.turns.change(async () => {
      await this.spareBookings(edition, tried);
      await this.stack.store(layers, edition);
    });
  }

  private async spareBookings(edition: Edition, tried: Set<string>): Promise<void> {
    const problems = await this.bookings.brokenBy(edition, tried);
    if (problems.length === 0) return;
    const message =
      'Nothing was changed, because something that is booked could not be flown. Fly it, change it or cancel it first.';
    throw new ProblemsException(HttpStatus.CONFLICT, message, problems);
  }

  private placeOf(id: number): number {
    const place = this.stack.layers.findIndex(({ row }) => row.id === id);
    if (place < 0) throw new NotFoundException(`There is no pack ${id}.`);
    return place;
  }
}
