// The codes on score sheets, by which a pilot proves who they are.
import { Injectable, NotFoundException } from '@nestjs/common';
import { formatPass, PASS_ALPHABET, PASS_LENGTH, type PilotPass } from '@podbay/formats';
import { randomInt } from 'node:crypto';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { Pass } from '../database/generated/client';
import { unlessStorageFault } from '../storage/faults';
import { VenueService } from '../venue/venue.service';

@Injectable()
export class Passes {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly venue: VenueService,
  ) {}

  /**
   * By pilot, making codes as needed. A sheet must print whatever ails the database, so a code that
   * cannot be read or stored is left out. Takes no turn, so a caller may hold one.
   */
  async of(pilotIds: number[]): Promise<Map<number, PilotPass>> {
    await this.issue(pilotIds).catch(unlessStorageFault);
    const passes = (await this.find(pilotIds).catch(unlessStorageFault)) ?? [];
    const url = await this.pageUrl();
    return new Map(passes.map(({ pilotId, code }) => [pilotId, printed(code, url)]));
  }

  async one(pilotId: number): Promise<PilotPass> {
    await this.issue([pilotId]);
    const pass = (await this.find([pilotId])).at(-1);
    if (!pass) throw new NotFoundException(`There is no pilot ${pilotId}.`);
    return printed(pass.code, await this.pageUrl());
  }

  /** Every code that they had stops working. */
  replace(pilotId: number): Promise<PilotPass> {
    return this.turns.take(async () => {
      await this.database.pass.deleteMany({ where: { pilotId } });
      return this.one(pilotId);
    });
  }

  /** The id of the pilot whose code this is. */
  async holderOf(code: string): Promise<number> {
    const pass = await this.database.pass.findUnique({ where: { code } });
    if (pass) return pass.pilotId;
    throw new NotFoundException(
      'No pilot has that code. Check it against your latest score sheet, or ask at the desk.',
    );
  }

  async pageUrl(): Promise<string> {
    return `${(await this.venue.read()).linkBase}/join`;
  }

  /** In order, so that of a merged pilot's codes the same one is always printed: the last. */
  private find(pilotIds: number[]): Promise<Pass[]> {
    const where = { pilotId: { in: pilotIds } };
    return this.database.pass.findMany({ where, orderBy: { code: 'asc' } });
  }

  private async issue(pilotIds: number[]): Promise<void> {
    const holders = new Set((await this.find(pilotIds)).map(({ pilotId }) => pilotId));
    const fresh = [...new Set(pilotIds)]
      .filter((id) => !holders.has(id))
      .map((id) => ({ id, code: newCode() }));
    if (fresh.length === 0) return;
    // One statement, so that two sheets asked for at once have the same code.
    await this.database.$executeRaw`
      INSERT INTO Pass (code, pilotId)
      SELECT value ->> 'code', Pilot.id
      FROM json_each(${JSON.stringify(fresh)}) CROSS JOIN Pilot ON Pilot.id = value ->> 'id'
      WHERE NOT EXISTS (SELECT 1 FROM Pass WHERE pilotId = Pilot.id)`;
  }
}

function newCode(): string {
  const pick = (): string => PASS_ALPHABET.charAt(randomInt(PASS_ALPHABET.length));
  return Array.from({ length: PASS_LENGTH }, pick).join('');
}

/** In the fragment, a code reaches no log on its way. */
function printed(code: string, pageUrl: string): PilotPass {
  return { code: formatPass(code), url: `${pageUrl}#code=${code}` };
}
