// The venue's list of what no callsign may say.
import { BadRequestException, Injectable } from '@nestjs/common';
import { Blocklist, type BlockedLines } from '@podbay/formats';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import { readBlockedLines } from './blocked-lines';

@Injectable()
export class BlocklistService {
  private built: Blocklist | undefined;

  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
  ) {}

  async read(): Promise<BlockedLines> {
    return { lines: await readBlockedLines(this.database) };
  }

  replace({ lines }: BlockedLines): Promise<BlockedLines> {
    const data = [...new Set(lines)].map((word) => ({ word }));
    return this.turns.take(async () => {
      const { blockedWord } = this.database;
      await this.database.$transaction([
        blockedWord.deleteMany(),
        blockedWord.createMany({ data }),
      ]);
      this.built = new Blocklist(lines);
      return this.read();
    });
  }

  async current(): Promise<Blocklist> {
    this.built ??= new Blocklist(await readBlockedLines(this.database));
    return this.built;
  }

  /** Takes no turn, so a caller may hold one. */
  async refuse(callsign: string): Promise<void> {
    const fault = (await this.current()).fault(callsign);
    if (fault) throw new BadRequestException(`The callsign ${fault}. Choose another.`);
  }
}
