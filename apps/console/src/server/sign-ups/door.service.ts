// Whether guests may check themselves in. They may not until the venue says so.
import { ForbiddenException, Injectable } from '@nestjs/common';
import type { SignUpSettings, SignUpSwitch } from '@podbay/formats';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import { unlessStorageFault } from '../storage/faults';
import { Passes } from './passes.service';

const THE_ROW = { id: 1 };

@Injectable()
export class SignUpDoor {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly passes: Passes,
  ) {}

  /** What the board's QR code opens. Null while it is off, or the database cannot say. */
  async joinUrl(): Promise<string | null> {
    return (await this.isOpen().catch(unlessStorageFault)) ? this.passes.pageUrl() : null;
  }

  async read(): Promise<SignUpSettings> {
    return { isOpen: await this.isOpen(), url: await this.passes.pageUrl() };
  }

  async change(update: SignUpSwitch): Promise<SignUpSettings> {
    const create = { ...THE_ROW, ...update };
    await this.turns.change(() =>
      this.database.signUpSettings.upsert({ where: THE_ROW, create, update }),
    );
    return this.read();
  }

  async refuseWhileShut(): Promise<void> {
    if (await this.isOpen()) return;
    throw new ForbiddenException('Self check-in is switched off. Ask at the desk.');
  }

  private async isOpen(): Promise<boolean> {
    return (await this.database.signUpSettings.findUnique({ where: THE_ROW }))?.isOpen ?? false;
  }
}
