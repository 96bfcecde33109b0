// The kills of a mission as one pilot saw them: their own, their deaths, and news of the rest.
import { itemAt } from '@podbay/formats';
import { areAllies } from '../../mission/teams';
import { toTicks } from '../../time';
import type { Chronicle, Happening } from './happenings';
import type { Theme } from './phrases';
import type { Kill } from './tally';
import { inSentence, ordinal, type Blanks } from './wording';

type Telling = Omit<Happening, 'tick'>;

const DOUBLE_TICKS = toTicks(8);
const GIANT_TONS = 15;
const STREAK_KILLS = 3;

export function fightsOf(chronicle: Chronicle, seat: number): Happening[] {
  const kills = chronicle.tally.incidents.filter((incident) => incident.kind === 'kill');
  const fights = new Fights(chronicle, seat);
  return kills.flatMap((kill, index) => {
    const telling = fights.tell(kill, index === 0);
    return telling ? { ...telling, tick: kill.tick } : [];
  });
}

export function weaponBlank({ mission }: Chronicle, seat: number, weapon: number | null): Blanks {
  const fired = itemAt(mission.seats, seat).blueprint.weapons[weapon ?? -1];
  if (!fired) return {};
  return { weapon: fired.family === 'missile' ? 'missile salvo' : inSentence(fired.title) };
}

/** It is told of each kill in turn, and remembers what gives the next one its meaning. */
class Fights {
  private streak = 0;
  private lastKillTick = -Infinity;
  private lastKiller: number | null = null;
  private readonly deathsBy = new Map<number, number>();

  constructor(
    private readonly chronicle: Chronicle,
    private readonly seat: number,
  ) {}

  tell(kill: Kill, isFirst: boolean): Telling | null {
    if (kill.seat === this.seat) return this.death(kill);
    if (kill.killer === this.seat) return this.kill(kill, isFirst);
    return kill.killer === null ? null : this.news(kill.killer, kill.seat, isFirst);
  }

  private kill({ tick, seat: victim, cause, weapon }: Kill, isFirst: boolean): Telling {
    const { chronicle, seat } = this;
    const { seats } = chronicle.mission;
    const theirs = itemAt(seats, victim).blueprint;
    const tonsHeavier = theirs.tons - itemAt(seats, seat).blueprint.tons;
    const whom = chronicle.nameOf(victim);
    if (this.isAlly(victim))
      return { theme: 'friendlyKill', tone: 'loss', weight: 7, blanks: { whom } };

    const [isDouble, isRevenge] = [
      tick - this.lastKillTick < DOUBLE_TICKS,
      this.lastKiller === victim,
    ];
    this.lastKillTick = tick;
    if (isRevenge) this.lastKiller = null;
    const blanks = {
      whom,
      theirs: theirs.title,
      tons: String(tonsHeavier),
      count: String(++this.streak),
      ...weaponBlank(chronicle, seat, weapon),
    };
    const as = (theme: Theme, weight: number): Telling => ({ theme, tone: 'gain', weight, blanks });
    if (cause === 'ejected') return as('flushing', 7);
    if (isFirst && weapon !== null) return as('firstBlood', 9);
    if (isDouble) return as('double', 7);
    if (isRevenge) return as('revenge', 8);
    if (this.streak % STREAK_KILLS === 0) return as('streak', 8);
    if (cause === 'fell') return as('toppling', 7);
    return as(tonsHeavier >= GIANT_TONS && this.streak === 1 ? 'giantKilling' : 'kill', 7);
  }

  private death({ killer, cause, weapon }: Kill): Telling {
    const { chronicle } = this;
    this.streak = 0;
    this.lastKiller = killer;
    const telling = { tone: 'loss', weight: 6.8 } as const;
    if (cause === 'ejected') return { ...telling, theme: 'ejection', weight: 7 };
    if (killer === null) return { ...telling, theme: 'accident' };

    const times = (this.deathsBy.get(killer) ?? 0) + 1;
    this.deathsBy.set(killer, times);
    const blanks = {
      who: chronicle.nameOf(killer),
      theirs: itemAt(chronicle.mission.seats, killer).blueprint.title,
      count: String(times),
      nth: ordinal(times),
      ...weaponBlank(chronicle, killer, weapon),
    };
    if (this.isAlly(killer)) return { ...telling, theme: 'friendlyDeath', blanks };
    if (times % STREAK_KILLS === 0) return { ...telling, theme: 'nemesis', blanks };
    return { ...telling, theme: cause === 'fell' ? 'toppled' : 'death', blanks };
  }

  private news(killer: number, victim: number, isFirst: boolean): Telling {
    const blanks = { who: this.chronicle.nameOf(killer), whom: this.chronicle.nameOf(victim) };
    const as = (theme: Theme, weight: number): Telling => ({
      theme,
      tone: 'aside',
      weight,
      blanks,
    });
    if (isFirst) return as('rivalFirstBlood', 5);
    if (this.isAlly(killer) === this.isAlly(victim)) return as('rivalKill', 1);
    return as(this.isAlly(killer) ? 'allyKill' : 'allyDeath', 2);
  }

  private isAlly(other: number): boolean {
    return areAllies(this.chronicle.mission, this.seat, other);
  }
}
