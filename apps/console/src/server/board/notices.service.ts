// The venue's own notices, in the order in which the board shows them.
import { ConflictException, Injectable, NotFoundException } from '@nestjs/common';
import { dayAt, MAX_NOTICES, type BoardNotice, type NoticeDraft } from '@podbay/formats';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import { VenueService } from '../venue/venue.service';

@Injectable()
export class NoticesService {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly venue: VenueService,
  ) {}

  async list(): Promise<BoardNotice[]> {
    const today = dayAt(new Date(), (await this.venue.settings()).timeZone);
    const rows = await this.database.boardNotice.findMany({
      omit: { position: true },
      orderBy: [{ position: 'asc' }, { id: 'asc' }],
    });
    return rows.map((row) => ({ ...row, hasEnded: row.lastDay !== null && row.lastDay < today }));
  }

  add(draft: NoticeDraft): Promise<BoardNotice> {
    return this.turns.take(async () => {
      const { boardNotice } = this.database;
      const { _count, _max } = await boardNotice.aggregate({
        _count: true,
        _max: { position: true },
      });
      if (_count >= MAX_NOTICES) {
        throw new ConflictException(`The limit is ${MAX_NOTICES} notices. Remove one first.`);
      }
      const position = (_max.position ?? -1) + 1;
      const { id } = await boardNotice.create({ data: { ...draft, position } });
      return this.read(id);
    });
  }

  edit(id: number, draft: NoticeDraft): Promise<BoardNotice> {
    return this.turns.take(async () => {
      await this.database.boardNotice.updateMany({ where: { id }, data: draft });
      return this.read(id);
    });
  }

  /** A place beyond the end is the last. */
  move(id: number, place: number): Promise<BoardNotice> {
    return this.turns.take(async () => {
      const moved = await this.read(id);
      const others = (await this.list()).filter((notice) => notice.id !== id);
      await this.database.$transaction(
        others
          .toSpliced(place, 0, moved)
          .map((notice, position) =>
            this.database.boardNotice.update({ where: { id: notice.id }, data: { position } }),
          ),
      );
      return moved;
    });
  }

  remove(id: number): Promise<BoardNotice> {
    return this.turns.take(async () => {
      const notice = await this.read(id);
      await this.database.boardNotice.delete({ where: { id } });
      return notice;
    });
  }

  private async read(id: number): Promise<BoardNotice> {
    const notice = (await this.list()).find((each) => each.id === id);
    if (!notice) throw new NotFoundException(`There is no notice ${id}. It may have been removed.`);
    return notice;
  }
}
