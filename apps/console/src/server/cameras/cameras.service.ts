// Keeps the venue's own `.cam` for each map, which takes the place of the shipped one.
import { ConflictException, Injectable, NotFoundException } from '@nestjs/common';
import {
  Content,
  InputError,
  MAX_CAM_BYTES,
  readCam,
  readMap,
  readMapCameras,
  writeCam,
  type CamFromStation,
  type CatalogItem,
  type Chart,
  type MapCameras,
} from '@podbay/formats';
import { Library } from '../core/library';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { VenueCameras } from '../database/generated/client';
import { chartOf } from '../desk/plotting';
import { markOf } from './marks';

@Injectable()
export class CamerasService {
  constructor(
    private readonly database: Database,
    private readonly library: Library,
    private readonly turns: Turns,
  ) {}

  async list(): Promise<MapCameras[]> {
    const rows = await this.database.venueCameras.findMany();
    return this.library.catalog.maps.map((map) =>
      this.describe(
        map,
        rows.find((row) => row.map === map.name),
      ),
    );
  }

  /** Null while the map has its shipped cameras. */
  async ownCam(map: string): Promise<string | null> {
    return (await this.database.venueCameras.findUnique({ where: { map } }))?.text ?? null;
  }

  /** The file that the next mission on this map will have. */
  async file(name: string): Promise<{ file: string; text: string }> {
    const map = this.find(name);
    const file = `${map.name}.cam`;
    const text = (await this.ownCam(map.name)) ?? this.library.files[file];
    if (text === undefined) throw new NotFoundException(`${map.title} has no cameras.`);
    return { file, text };
  }

  chart(name: string): Chart {
    return chartOf(readMap(new Content(this.library.files), this.find(name).name));
  }

  /** The text is kept as it is given. A fault is reported under `file`. @throws InputError */
  save(name: string, text: string, file: string): Promise<MapCameras> {
    return this.turns.take(() => this.store(this.find(name), text, file));
  }

  /** Saves a camera ship's work, unless that would undo what it has not seen. @throws InputError */
  revise({ map: name, text, base }: CamFromStation): Promise<MapCameras> {
    return this.turns.take(async () => {
      const map = this.find(name);
      const file = `${map.name}.cam`;
      const plain = (cam = ''): string => cam.trim() && writeCam(readCam(cam, file));
      const current = plain((await this.ownCam(map.name)) ?? this.library.files[file]);
      // It has the text already when the answer to an earlier try was lost.
      if (current === plain(base) || current === plain(text)) return this.store(map, text, file);
      throw new ConflictException(
        `${map.title}'s cameras have changed since this mission was loaded. Load another on that map, and write them there.`,
      );
    });
  }

  async revert(name: string): Promise<MapCameras> {
    const map = this.find(name);
    await this.turns.take(() =>
      this.database.venueCameras.deleteMany({ where: { map: map.name } }),
    );
    return this.describe(map, undefined);
  }

  private async store(map: CatalogItem, text: string, file: string): Promise<MapCameras> {
    if (Buffer.byteLength(text) > MAX_CAM_BYTES) {
      throw new InputError(`a .cam is at most ${MAX_CAM_BYTES / 1024} kB`, { file });
    }
    readCam(text, file);
    const where = { map: map.name };
    const row = await this.database.venueCameras.upsert({
      where,
      create: { ...where, text },
      update: { text },
    });
    return this.describe(map, row);
  }

  private find(name: string): CatalogItem {
    const { maps } = this.library.catalog;
    const map = maps.find((candidate) => candidate.name === name.toLowerCase());
    if (map) return map;
    const names = maps.map((known) => known.name).join(', ');
    throw new NotFoundException(`There is no map ${name}. The maps are ${names}.`);
  }

  private describe({ name, title }: CatalogItem, own: VenueCameras | undefined): MapCameras {
    const content = new Content(this.library.current.filesWith(name, own?.text ?? null));
    return {
      map: name,
      title,
      savedAt: own?.savedAt.toISOString() ?? null,
      cameras: readMapCameras(content, name).map(markOf),
    };
  }
}
