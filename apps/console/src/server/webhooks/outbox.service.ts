// The stored deliveries: those that wait, in order for each receiver, and the latest of the rest.
import { Injectable } from '@nestjs/common';
import type { List, PageQuery, WebhookDelivery } from '@podbay/formats';
import { Database } from '../database/database';
import type { Delivery, Prisma, Webhook } from '../database/generated/client';
import { givenUp, type Progress } from './policy';

/** Both are for each receiver. */
export const MAX_WAITING = 500;
export const DELIVERIES_KEPT = 100;

export type Letter = Pick<Delivery, 'eventId' | 'type' | 'missionId' | 'at' | 'expiresAt' | 'body'>;
export type Addressed = Delivery & { webhook: Webhook };

const UNLISTED = { body: true, refusals: true, expiresAt: true } as const;

@Injectable()
export class Outbox {
  constructor(private readonly database: Database) {}

  /** An event that the receiver has already been given is left as it stands. */
  async add(webhookId: number, letter: Letter): Promise<void> {
    const { delivery } = this.database;
    if (await delivery.count({ where: { webhookId, eventId: letter.eventId } })) return;
    await delivery.create({ data: { webhookId, ...letter }, select: { id: true } });
    const id = await this.beyond(MAX_WAITING, { webhookId, state: 'waiting' });
    if (id) await this.giveUp(webhookId, 'Too many events were waiting', { id });
  }

  /** For one that was sent past the queue. */
  async addSent(webhookId: number, sent: Letter & Progress): Promise<WebhookDelivery> {
    const row = await this.database.delivery.create({
      data: { webhookId, ...sent },
      omit: UNLISTED,
    });
    await this.prune(webhookId);
    return { ...row, at: row.at.toISOString() };
  }

  /** The oldest that is still worth sending. */
  async next(webhookId: number): Promise<Addressed | null> {
    await this.giveUp(webhookId, 'It was too old to send', { expiresAt: { lt: new Date() } });
    return this.database.delivery.findFirst({
      where: { webhookId, state: 'waiting', webhook: { isOn: true } },
      orderBy: { id: 'asc' },
      include: { webhook: true },
    });
  }

  async record(webhookId: number, id: number, progress: Progress): Promise<void> {
    await this.database.delivery.updateMany({ where: { id, state: 'waiting' }, data: progress });
    if (progress.state) await this.prune(webhookId);
  }

  async giveUp(webhookId: number, why: string, which?: Prisma.DeliveryWhereInput): Promise<void> {
    const where = { ...which, webhookId, state: 'waiting' } as const;
    if (!(await this.database.delivery.count({ where }))) return;
    await this.database.delivery.updateMany({ where, data: givenUp(why) });
    await this.prune(webhookId);
  }

  countWaiting(webhookId: number): Promise<number> {
    return this.database.delivery.count({ where: { webhookId, state: 'waiting' } });
  }

  async list(webhookId: number, { limit, offset }: PageQuery): Promise<List<WebhookDelivery>> {
    const where = { webhookId };
    const rows = await this.database.delivery.findMany({
      where,
      orderBy: { id: 'desc' },
      take: limit,
      skip: offset,
      omit: UNLISTED,
    });
    const items = rows.map((row) => ({ ...row, at: row.at.toISOString() }));
    return { items, total: await this.database.delivery.count({ where }) };
  }

  private async prune(webhookId: number): Promise<void> {
    const where = { webhookId, state: { not: 'waiting' } } as const;
    const id = await this.beyond(DELIVERIES_KEPT, where);
    if (id) await this.database.delivery.deleteMany({ where: { ...where, id } });
  }

  /** The ids of all but the newest so many, if there are more. */
  private async beyond(
    count: number,
    where: Prisma.DeliveryWhereInput,
  ): Promise<{ lte: number } | null> {
    const first = await this.database.delivery.findFirst({
      where,
      orderBy: { id: 'desc' },
      skip: count,
      select: { id: true },
    });
    return first && { lte: first.id };
  }
}
