// When a pod may fly alone, and what ends it. The console's mission always comes first.
import { InputError, itemAt, type ContentFiles, type Orders } from '@podbay/formats';
import type { Mission, Phase, World } from '@podbay/sim';
import { planEgg, planPractice, practiceKey, type Place, type SoloPlan } from './plans';

/** What the console has this pod doing. */
export interface Duty {
  orders: Orders | null;
  loaded: { missionId: number; mission: Mission; seat: number | null; world: World } | null;
}

export interface SoloOptions {
  duty(): Duty;
  /** All of the venue's. */
  fetchContent(): Promise<ContentFiles>;
  newSeed(): number;
  /** Takes the place of whatever was being flown alone. */
  fly(plan: SoloPlan | null): void;
}

/** A pilot who is waiting for a launch. `who` changes with the pilot, and with the mission. */
type Booking = Place & { who: string };

type Flying =
  { kind: 'egg' } | { kind: 'practice'; who: string; key: string; content: ContentFiles };

export class Solo {
  private flying: Flying | null = null;
  /** Counts what has been asked for, so that a slow fetch cannot undo a later wish. */
  private wishes = 0;

  constructor(private readonly options: SoloOptions) {}

  /** It does nothing unless a pilot is waiting for a launch, which may come at any moment. */
  async practise(): Promise<void> {
    const who = this.booking?.who;
    if (who === undefined || this.flying?.kind === 'practice') return;
    const content = await this.fetchContent();
    const { booking } = this;
    if (content && booking?.who === who) this.startPractice(booking, content);
  }

  /** @throws InputError for a faulty egg, or when the pod is not free. */
  async flyEgg(text: string, name: string): Promise<void> {
    this.refuseIfBusy();
    const content = await this.fetchContent();
    if (!content) return;
    this.refuseIfBusy();
    const address = this.options.duty().orders?.station.address ?? '';
    const plan = planEgg({ name, text }, content, { address, seed: this.options.newSeed() });
    this.flying = { kind: 'egg' };
    this.options.fly(plan);
  }

  leave(): void {
    this.wishes++;
    if (!this.flying) return;
    this.flying = null;
    this.options.fly(null);
  }

  /** Call this whenever the duty may have changed. */
  review(): void {
    const { flying } = this;
    if (flying?.kind === 'egg' && eggRefusal(this.options.duty().orders)) this.leave();
    if (flying?.kind !== 'practice') return;
    const { booking } = this;
    if (booking?.who !== flying.who) this.leave();
    else if (practiceKey(booking) !== flying.key) this.restartPractice(flying.content);
  }

  /** Call this at each tick of the solo flight. An egg goes on to its results, but practice has none. */
  observe(world: World, phase: Phase): void {
    const { flying } = this;
    if (flying?.kind !== 'practice') return;
    // Ejecting is the one way out that every kind of controls has.
    const hasEjected = world.events.some(
      (event) => event.kind === 'kill' && event.cause === 'ejected',
    );
    if (hasEjected) this.leave();
    else if (phase === 'ending') this.restartPractice(flying.content);
  }

  private get booking(): Booking | null {
    const { orders, loaded } = this.options.duty();
    const state = orders?.assignment?.state;
    const isWaiting = (state === 'loading' || state === 'ready') && !loaded?.world.schedule;
    if (!isWaiting || !loaded || loaded.seat === null) return null;
    const { missionId, mission, seat } = loaded;
    return { mission, seat, who: `${missionId} ${itemAt(mission.seats, seat).callsign}` };
  }

  private startPractice(booking: Booking, content: ContentFiles): void {
    const plan = planPractice(booking, content);
    this.flying = { kind: 'practice', who: booking.who, key: practiceKey(booking), content };
    this.options.fly(plan);
  }

  /** Nobody is waiting to hear of a refusal, so the pilot goes back to the briefing to ask again. */
  private restartPractice(content: ContentFiles): void {
    const { booking } = this;
    try {
      if (booking) this.startPractice(booking, content);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.leave();
    }
  }

  /** Null if something else has been asked for in the meantime. */
  private async fetchContent(): Promise<ContentFiles | null> {
    const wish = ++this.wishes;
    const content = await this.options.fetchContent();
    return wish === this.wishes ? content : null;
  }

  private refuseIfBusy(): void {
    const refusal = eggRefusal(this.options.duty().orders);
    if (refusal) throw new InputError(refusal);
  }
}

/** Why a pod cannot fly an egg of its own, if it cannot. */
export function eggRefusal(orders: Orders | null): string | null {
  if (!orders) return 'This pod must be paired with the console first.';
  const { assignment } = orders;
  if (!assignment || assignment.state === 'finished' || assignment.state === 'aborted') return null;
  return `The console has mission ${assignment.missionId} on this pod. Open an egg when it is over.`;
}
