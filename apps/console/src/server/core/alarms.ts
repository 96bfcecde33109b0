// What the operator must be told is wrong. It is kept in memory, so that it works with no database.
import { Injectable } from '@nestjs/common';
import type { Alarm } from '@podbay/formats';
import { Subject } from 'rxjs';
import { ConsoleOptions } from './options';

export type Trouble = Pick<Alarm, 'level' | 'message'> & Partial<Pick<Alarm, 'dismissible'>>;

/** Past this, the oldest that staff could have dismissed makes room. */
export const MAX_ALARMS = 50;

@Injectable()
export class Alarms {
  readonly changed = new Subject<void>();
  private readonly raised = new Map<string, Alarm>();

  constructor(private readonly options: ConsoleOptions) {}

  /** Raising it again changes its words, and is logged again only if its level has changed. */
  raise(key: string, { level, message, dismissible = false }: Trouble): void {
    const before = this.raised.get(key);
    if (before?.level === level && before.message === message) return;
    const raisedAt = before?.raisedAt ?? new Date().toISOString();
    this.raised.set(key, { key, level, message, dismissible, raisedAt });
    if (before?.level !== level) {
      this.options.log[level === 'alarm' ? 'error' : 'warn']({ alarm: key }, message);
    }
    if (this.raised.size > MAX_ALARMS) this.dropOldest();
    this.changed.next();
  }

  clear(key: string): void {
    if (!this.raised.delete(key)) return;
    this.options.log.info({ alarm: key }, 'The alarm is over');
    this.changed.next();
  }

  /** Alarms before warnings, and each from the oldest. */
  list(): Alarm[] {
    const all = [...this.raised.values()];
    return all.sort((a, b) => Number(b.level === 'alarm') - Number(a.level === 'alarm'));
  }

  private dropOldest(): void {
    const oldest = [...this.raised.values()].find(({ dismissible }) => dismissible);
    if (oldest) this.raised.delete(oldest.key);
  }
}
