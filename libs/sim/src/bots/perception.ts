// All that a pilot knows: their own gauges, and the contacts that sensor, sight and weather allow.
import type { Contact } from '../mech/chassis';
import type { Controls } from '../mech/controls';
import type { Mech } from '../mech/mech';
import type { AttributeValue } from '../mech/subsystems/subsystem';
import type { Objective } from '../objectives/objective';
import type { Pose } from '../world/reckon';

export interface Perception {
  tick: number;
  life: number;
  pose: Pose;
  contacts: readonly Contact[];
  objective: Objective | null;
  /** One of their mech's attributes, such as the `twist` of the `Torso`. */
  gauge(subsystem: string, attribute: string): AttributeValue;
}

export function perceive(mech: Mech, objective: Objective | null, tick: number): Perception {
  return new Senses(mech, objective, tick);
}

class Senses implements Perception {
  readonly life: number;
  readonly pose: Pose;
  readonly gauge: Perception['gauge'];
  readonly #mech: Mech;

  constructor(
    mech: Mech,
    readonly objective: Objective | null,
    readonly tick: number,
  ) {
    this.#mech = mech;
    this.life = mech.chassis.life;
    this.pose = mech.chassis.body;
    this.gauge = mech.gauge;
  }

  /** Listing them costs something, and a pilot seldom looks. */
  get contacts(): readonly Contact[] {
    return this.#mech.chassis.signals.contacts;
  }
}

/** Whoever is at the controls: a bot, or a cockpit. It is asked once a tick. */
export type Pilot = (perception: Perception) => Controls;
