// Gives out assets by their hashes. Who may have one is for the route to say.
import { Injectable, NotFoundException } from '@nestjs/common';
import type { SpoolId } from '@podbay/formats';
import type { Response } from 'express';
import { join } from 'node:path';
import { Subject } from 'rxjs';
import { Alarms } from '../core/alarms';
import { Library } from '../core/library';
import { Database } from '../database/database';
import { cardKeyOf } from '../spools/cards';

/** Whatever its bytes are, no browser takes it for a page or a script, or asks for it twice. */
const HEADERS = {
  'Content-Type': 'application/octet-stream',
  'Content-Disposition': 'attachment',
  'Content-Security-Policy': "sandbox; default-src 'none'",
  'Cache-Control': 'private, max-age=31536000, immutable',
};

@Injectable()
export class AssetStore {
  /** The hash of one that was asked for, and is missing or damaged. */
  readonly missed = new Subject<string>();

  constructor(
    private readonly database: Database,
    private readonly library: Library,
    private readonly alarms: Alarms,
  ) {}

  /** Null for one that the console does not have. */
  async read(sha256: string): Promise<Uint8Array | null> {
    return (await this.has(sha256)) ? this.library.folder.read(sha256) : null;
  }

  /** @throws 404 */
  async send(sha256: string, response: Response): Promise<void> {
    if (!(await this.has(sha256))) throw new NotFoundException('This console has no such asset.');
    response.sendFile(sha256, { root: this.library.folder.path, headers: HEADERS });
  }

  /** The hashes that a stored spool names. */
  async namedBy(id: SpoolId): Promise<string[]> {
    const card = await this.database.card.findUnique({
      where: { ...cardKeyOf(id), prunedAt: null },
      select: { assets: { select: { sha256: true } } },
    });
    return card?.assets.map(({ sha256 }) => sha256) ?? [];
  }

  private async has(sha256: string): Promise<boolean> {
    const { folder } = this.library;
    const condition = await folder.examine(sha256);
    if (condition === 'sound') return true;
    if (condition === 'damaged') {
      const message = `An image, model or sound was found damaged: ${join(folder.path, sha256)}. A pack that is on and has it puts it back. Until then it is shown as a plain stand-in.`;
      this.alarms.raise('damaged-asset', { level: 'warning', message, dismissible: true });
    }
    this.missed.next(sha256);
    return false;
  }
}
