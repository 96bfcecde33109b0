// Decides what should sound, from a world and a listener alone. It knows nothing of Web Audio.
import type { SoundBinding } from '@podbay/formats';
import { between, seededRandom, toSeconds, toTicks, type AttributeValue } from '@podbay/sim';
import { allowedOf, isSetOff, noteOf, volumeOf } from './bindings';
import { Footsteps } from './footsteps';
import { happeningsOf } from './happenings';
import type { Cue, Hearing, Source } from './hearing';
import { cockpitSources, mechIdOf, mechSource, missionSource, shotSources } from './sources';

/** What is known to be coming is cued this far ahead, which keeps its timing at ten steps a second. */
const FORESIGHT_SECONDS = 0.12;
/** News that comes later than this is let go. */
const STALE_SECONDS = 0.6;
/** The drops at a mission's start are a few ticks old when it is first heard. */
const OPENING_TICKS = 6;
/** A mech other than the listener's is read this seldom. */
const MECH_TICKS = toTicks(0.1);

/** A lasting source, as it was last read. */
interface Reading {
  tick: number;
  triggers: (AttributeValue | undefined)[];
  held: Cue[];
}

/** It serves one unbroken stretch of a mission. After a seek, make another. */
export class Cues {
  private readonly footsteps = new Footsteps();
  private readonly random = seededRandom(0);
  /** The tick of each happening that has been cued. */
  private readonly heard = new Map<string, number>();
  private readonly packetsRead = new WeakSet<object>();
  private readings = new Map<string, Reading>();
  private readonly firstTick: number;

  constructor(startTick: number) {
    this.firstTick = startTick <= OPENING_TICKS ? 0 : startTick;
  }

  /** Every cue that is held now, and each one-shot that has come up since the last call. */
  at(hearing: Hearing): Cue[] {
    const { phase, world, tick, listener } = hearing;
    const lasting = [missionSource(hearing)];
    const readings = new Map<string, Reading>();
    const cues: Cue[] = [];
    if (phase === 'running') {
      lasting.push(...cockpitSources(hearing), ...shotSources(hearing));
      for (const mech of world.mechsAt(tick)) {
        const id = mechIdOf(mech);
        const last = this.readings.get(id);
        if (last && tick - last.tick < MECH_TICKS && mech.seat.index !== listener.seat) {
          readings.set(id, last);
          cues.push(...last.held);
        } else lasting.push(mechSource(hearing, mech));
      }
    }
    for (const source of lasting) {
      const found = this.ofLasting(source);
      const held = found.filter(({ key }) => key !== null);
      readings.set(source.id, { tick, triggers: triggersOf(source), held });
      cues.push(...found);
    }
    this.readings = readings;
    return phase === 'running' || phase === 'ending'
      ? [...cues, ...this.ofInstants(hearing)]
      : cues;
  }

  private ofLasting(source: Source): Cue[] {
    const before = this.readings.get(source.id)?.triggers;
    const cues: Cue[] = [];
    for (const binding of allowedOf(source)) {
      const { trigger } = binding;
      const index = source.bindings.indexOf(binding);
      if (!trigger) cues.push(this.cue(binding, source, `${source.id} ${index}`, 0));
      else if (isSetOff(trigger, before?.[index], source.facts[trigger.fact])) {
        cues.push(this.cue(binding, source, null, 0));
      }
    }
    return cues;
  }

  private ofInstants(hearing: Hearing): Cue[] {
    const { tick, speed, phase } = hearing;
    const fromTick = Math.max(this.firstTick, tick - toTicks(STALE_SECONDS * Math.max(1, speed)));
    const toTick = tick + toTicks(FORESIGHT_SECONDS * speed);
    for (const [id, heardTick] of this.heard) if (heardTick < fromTick) this.heard.delete(id);

    const steps = phase === 'running' ? this.footsteps.until(hearing, toTick) : [];
    return [...happeningsOf(hearing, fromTick, toTick, this.packetsRead), ...steps].flatMap(
      (happening) => {
        if (happening.tick < fromTick || this.heard.has(happening.id)) return [];
        this.heard.set(happening.id, happening.tick);
        const delaySeconds = Math.max(0, toSeconds(happening.tick - tick) / speed);
        return allowedOf(happening).map((binding) =>
          this.cue(binding, happening, null, delaySeconds),
        );
      },
    );
  }

  private cue(
    binding: SoundBinding,
    source: Source,
    key: string | null,
    delaySeconds: number,
  ): Cue {
    const { facts } = source;
    const stray = key === null ? between(this.random, -1, 1) * binding.varySemitones : 0;
    const [note, volume] = [noteOf(binding, facts) + stray, volumeOf(binding, facts)];
    return { key, binding, note, volume, place: binding.pan ?? source.place, delaySeconds };
  }
}

/** A copy, since a pod's attributes change in place. */
function triggersOf({ bindings, facts }: Source): Reading['triggers'] {
  return bindings.map(({ trigger }) => (trigger ? facts[trigger.fact] : undefined));
}
