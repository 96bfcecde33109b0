// The venue's logo, and whether its live cams carry the queue.
import { Injectable, NotFoundException } from '@nestjs/common';
import {
  InputError,
  type BoardLogo,
  type BoardSettings,
  type BoardSwitches,
} from '@podbay/formats';
import { sha256Of } from '../../sha256';
import { ConsoleOptions } from '../core/options';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import { readPictureFile } from './picture-file';

const THE_ROW = { id: 1 };

interface LogoFile {
  logo: BoardLogo;
  bytes: Buffer;
}

@Injectable()
export class BoardSettingsService {
  /** Kept, since anyone may ask for it. */
  private file: Promise<LogoFile | null> | undefined;

  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly turns: Turns,
  ) {}

  async read(): Promise<BoardSettings> {
    return { ...(await this.switches()), logo: (await this.logoFile())?.logo ?? null };
  }

  async switches(): Promise<BoardSwitches> {
    const stored = await this.database.boardSettings.findUnique({ where: THE_ROW });
    return { hasSidePanel: stored?.hasSidePanel ?? false };
  }

  async change(update: BoardSwitches): Promise<BoardSettings> {
    const create = { ...THE_ROW, ...update };
    await this.turns.take(() =>
      this.database.boardSettings.upsert({ where: THE_ROW, create, update }),
    );
    return this.read();
  }

  async requireLogo(): Promise<LogoFile> {
    const file = await this.logoFile();
    if (!file) throw new NotFoundException('The venue has no logo.');
    return file;
  }

  /** @throws InputError, and the logo is then as it was. */
  async setLogo(bytes: Buffer): Promise<BoardSettings> {
    const file = logoFileOf(bytes);
    const update = { bytes: new Uint8Array(bytes) };
    const create = { ...THE_ROW, ...update };
    await this.turns.take(async () => {
      await this.database.boardLogo.upsert({ where: THE_ROW, create, update });
      this.file = Promise.resolve(file);
    });
    return this.read();
  }

  async removeLogo(): Promise<BoardSettings> {
    await this.turns.take(async () => {
      await this.database.boardLogo.deleteMany();
      this.file = Promise.resolve(null);
    });
    return this.read();
  }

  private logoFile(): Promise<LogoFile | null> {
    return (this.file ??= this.storedLogo().catch((error: unknown) => {
      this.file = undefined;
      throw error;
    }));
  }

  private async storedLogo(): Promise<LogoFile | null> {
    const row = await this.database.boardLogo.findUnique({ where: THE_ROW });
    try {
      return row && logoFileOf(Buffer.from(row.bytes));
    } catch (err) {
      if (!(err instanceof InputError)) throw err;
      this.options.log.warn({ err }, 'The stored logo is damaged, and is left off the board');
      return null;
    }
  }
}

function logoFileOf(bytes: Buffer): LogoFile {
  const url = `/api/board/logo?v=${sha256Of(bytes).slice(0, 16)}`;
  return { logo: { url, ...readPictureFile(bytes, 'the logo') }, bytes };
}
