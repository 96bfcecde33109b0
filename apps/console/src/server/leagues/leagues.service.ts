// What an operator can do to a league night.
import { Injectable, NotFoundException } from '@nestjs/common';
import {
  callsignKey,
  itemAt,
  type LeagueChanges,
  type LeagueEntry,
  type LeagueInput,
} from '@podbay/formats';
import type { Berth } from '../groups/berths';
import { BerthsService } from '../groups/berths.service';
import { PartiesService } from '../parties/parties.service';
import { PresetsService } from '../presets/presets.service';
import { refuse } from '../running/refuse';
import { EntriesService } from './entries.service';
import { FixturesService, type Drafter } from './fixtures.service';
import {
  crewOf,
  isOpen,
  isUnlaunched,
  missionsOf,
  present,
  shortfall,
  stageOf,
  withEntrant,
  type Entrant,
  type Night,
} from './night';
import { Nights } from './nights.service';
import { NO_CHANGE, planFinal, planHeats, type Plan } from './plan';
import { Planning } from './planning';
import { refuseCrowd, refuseFewerFlights, refuseLateness, refuseUnlessOn } from './refusals';

@Injectable()
export class LeaguesService {
  constructor(
    private readonly planning: Planning,
    private readonly presets: PresetsService,
    private readonly berths: BerthsService,
    private readonly parties: PartiesService,
    private readonly nights: Nights,
    private readonly entries: EntriesService,
    private readonly fixtures: FixturesService,
  ) {}

  /** Gives the night's id. */
  add(input: LeagueInput): Promise<number> {
    return this.planning.take(async () => {
      const { name, flightsEach, points, finalists, autoFinal, pilots } = input;
      const setting = await this.presets.resolve(input);
      const chosen = await this.parties.chooseBays(input, setting);
      const empty: Night = {
        ...{ name, flightsEach, points, finalists, autoFinal, setting },
        id: 0,
        createdAt: new Date(),
        bayIds: chosen.flatMap(({ bayIds }) => bayIds),
        isClosed: false,
        entrants: [],
        heats: [],
        final: undefined,
        hadFinal: false,
      };
      return this.fixtures.arrange(
        () => Promise.resolve(empty),
        async ({ bays }) => {
          const entries = await this.entries.entrants(
            input.fromRoster ? await this.entries.recognise(pilots) : pilots,
          );
          const night = { ...empty, entrants: entries };
          return { night, plan: await heatsOf(night, bays), entries };
        },
      );
    });
  }

  change(id: number, changes: LeagueChanges): Promise<void> {
    return this.amend(id, async ({ night: before, bays }) => {
      refuseUnlessOn(before);
      const night = { ...before, ...changes };
      if (night.flightsEach < before.flightsEach) refuseFewerFlights(night);
      if (changes.bayIds) await this.berths.bays(changes.bayIds);
      return { night, plan: await planFor(night, before, bays) };
    });
  }

  /** A late entry, or a no-show who has turned up. */
  enter(id: number, entry: LeagueEntry): Promise<void> {
    return this.amend(id, async ({ night: before, bays }) => {
      refuseUnlessOn(before);
      const entrant = await this.entrantFor(entry, before);
      const night = withEntrant(before, entrant);
      refuseCrowd(night);
      const isOwed = shortfall(night, night.heats.map(crewOf), entrant) > 0;
      const plan = await (isOwed ? heatsOf : whatIsNext)(night, bays);
      refuseLateness(entrant, plan);
      return { night, plan, entries: [entrant] };
    });
  }

  /** Marking a no-show twice is marking them once. */
  withdraw(id: number, pilotId: number): Promise<void> {
    return this.amend(id, async ({ night: before, bays }) => {
      refuseUnlessOn(before);
      const known = before.entrants.find((entrant) => entrant.pilotId === pilotId);
      if (!known) throw new NotFoundException(`Pilot ${pilotId} is not in ${before.name}.`);
      if (known.isOut) return undefined;
      const entrant = { ...known, isOut: true };
      const night = withEntrant(before, entrant);
      if (present(night).length < 2) refuse('That would leave one pilot. End the night instead.');
      return { night, plan: await whatIsNext(night, bays), entries: [entrant] };
    });
  }

  /** It also takes up a night that was ended early. */
  replan(id: number): Promise<void> {
    return this.amend(id, async ({ night: before, bays }) => {
      const night = { ...before, isClosed: false };
      refuseUnlessOn(night);
      return { night, plan: await heatsOf(night, bays) };
    });
  }

  /** Queues it, or re-seeds the one that is waiting. */
  seedFinal(id: number): Promise<void> {
    return this.amend(id, ({ night, bays }) => {
      refuseUnlessOn(night);
      if (night.finalists === 0) refuse(`${night.name} has no final. Give it one in its rules.`);
      if (night.heats.some(isOpen)) refuse('The final is seeded once the heats are over.');
      return { night, plan: planFinal(night, bays) };
    });
  }

  /** What has been launched flies on. */
  end(id: number): Promise<void> {
    return this.amend(id, ({ night }) => {
      if (stageOf(night) === 'finished') return undefined;
      const scrapped = missionsOf(night).filter(isUnlaunched);
      return { night: { ...night, isClosed: true }, plan: { fixtures: [], scrapped } };
    });
  }

  private async amend(id: number, draftFor: Drafter): Promise<void> {
    await this.planning.take(() => this.fixtures.arrange(() => this.nights.read(id), draftFor));
  }

  private async entrantFor(entry: LeagueEntry, { entrants }: Night): Promise<Entrant> {
    const known = entrants.find(({ pilotId }) => pilotId === entry.pilotId);
    if (known && !known.isOut) refuse(`${known.callsign} is in the night already.`);
    if (known) return { ...known, isOut: false };
    const entrant = itemAt(await this.entries.entrants([entry]), 0);
    if (entrants.some(({ callsign }) => callsignKey(callsign) === callsignKey(entrant.callsign))) {
      refuse(`The night has a pilot called ${entrant.callsign}. Choose another callsign.`);
    }
    return entrant;
  }
}

function heatsOf(night: Night, bays: Berth[]): Promise<Plan> {
  return planHeats(night, bays, Math.random);
}

/** Once the final is queued, flights that were missed stay missed. */
async function whatIsNext(night: Night, bays: Berth[]): Promise<Plan> {
  const isFinalNext = night.final && !night.heats.some(isOpen);
  return isFinalNext ? planFinal(night, bays) : heatsOf(night, bays);
}

/** A change of rules draws the heats again only if it is to the flights or the bays. */
async function planFor(night: Night, before: Night, bays: Berth[]): Promise<Plan> {
  const { final, finalists, flightsEach, bayIds } = night;
  if (final && finalists === 0) {
    const plan = await planFor({ ...night, final: undefined }, before, bays);
    return { ...plan, scrapped: [...plan.scrapped, final] };
  }
  if (flightsEach !== before.flightsEach) return heatsOf(night, bays);
  return final || bayIds.join() !== before.bayIds.join() ? whatIsNext(night, bays) : NO_CHANGE;
}
