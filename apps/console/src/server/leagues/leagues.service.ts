// What an operator can do to a league night. Each is one turn, so no heat loads half-way through.
import { Injectable, NotFoundException } from '@nestjs/common';
import {
  callsignKey,
  itemAt,
  type LeagueChanges,
  type LeagueEntry,
  type LeagueInput,
} from '@podbay/formats';
import { Turns } from '../core/turns';
import { BerthsService } from '../groups/berths.service';
import { PartiesService } from '../parties/parties.service';
import { PresetsService } from '../presets/presets.service';
import { refuse } from '../running/refuse';
import { EntriesService } from './entries.service';
import { FixturesService } from './fixtures.service';
import {
  crewOf,
  isOpen,
  present,
  shortfall,
  stageOf,
  withEntrant,
  type Entrant,
  type Night,
} from './night';
import { Nights } from './nights.service';
import { NO_CHANGE, planFinal, planHeats, type Plan } from './plan';
import { refuseCrowd, refuseFewerFlights, refuseLateness, refuseUnlessOn } from './refusals';

@Injectable()
export class LeaguesService {
  constructor(
    private readonly turns: Turns,
    private readonly presets: PresetsService,
    private readonly berths: BerthsService,
    private readonly parties: PartiesService,
    private readonly nights: Nights,
    private readonly entries: EntriesService,
    private readonly fixtures: FixturesService,
  ) {}

  /** Gives the night's id. */
  add(input: LeagueInput): Promise<number> {
    return this.turns.change(async () => {
      const { name, flightsEach, points, finalists, autoFinal, pilots } = input;
      const setting = await this.presets.resolve(input);
      const entrants = await this.entries.entrants(
        input.fromRoster ? await this.entries.recognise(pilots) : pilots,
      );
      const bays = await this.parties.chooseBays(input, setting);
      const night: Night = {
        ...{ name, flightsEach, points, finalists, autoFinal, setting, entrants },
        id: 0,
        createdAt: new Date(),
        bayIds: bays.flatMap(({ bayIds }) => bayIds),
        isClosed: false,
        heats: [],
        final: undefined,
        hadFinal: false,
      };
      return this.fixtures.store(night, await this.heatsOf(night), entrants);
    });
  }

  change(id: number, changes: LeagueChanges): Promise<void> {
    return this.amend(id, async (before) => {
      const night = { ...before, ...changes };
      if (night.flightsEach < before.flightsEach) refuseFewerFlights(night);
      if (changes.bayIds) await this.berths.bays(changes.bayIds);
      await this.fixtures.store(night, await this.planFor(night, before));
    });
  }

  /** A late entry, or a no-show who has turned up. */
  enter(id: number, entry: LeagueEntry): Promise<void> {
    return this.amend(id, async (before) => {
      const entrant = await this.entrantFor(entry, before);
      const night = withEntrant(before, entrant);
      refuseCrowd(night);
      const isOwed = shortfall(night, night.heats.map(crewOf), entrant) > 0;
      const plan = await (isOwed ? this.heatsOf(night) : this.whatIsNext(night));
      refuseLateness(entrant, plan);
      await this.fixtures.store(night, plan, [entrant]);
    });
  }

  /** Marking a no-show twice is marking them once. */
  withdraw(id: number, pilotId: number): Promise<void> {
    return this.amend(id, async (before) => {
      const known = before.entrants.find((entrant) => entrant.pilotId === pilotId);
      if (!known) throw new NotFoundException(`Pilot ${pilotId} is not in ${before.name}.`);
      if (known.isOut) return;
      const entrant = { ...known, isOut: true };
      const night = withEntrant(before, entrant);
      if (present(night).length < 2) refuse('That would leave one pilot. End the night instead.');
      await this.fixtures.store(night, await this.whatIsNext(night), [entrant]);
    });
  }

  /** It also takes up a night that was ended early. */
  replan(id: number): Promise<void> {
    return this.turns.change(async () => {
      const night = { ...(await this.nights.read(id)), isClosed: false };
      refuseUnlessOn(night);
      await this.fixtures.store(night, await this.heatsOf(night));
    });
  }

  /** Queues it, or re-seeds the one that is waiting. */
  seedFinal(id: number): Promise<void> {
    return this.amend(id, async (night) => {
      if (night.finalists === 0) refuse(`${night.name} has no final. Give it one in its rules.`);
      if (night.heats.some(isOpen)) refuse('The final is seeded once the heats are over.');
      await this.fixtures.store(night, planFinal(night, await this.berths.bays()));
    });
  }

  /** What has been launched flies on. */
  end(id: number): Promise<void> {
    return this.turns.change(async () => {
      const night = await this.nights.read(id);
      if (stageOf(night) === 'finished') return;
      await this.fixtures.store({ ...night, isClosed: true }, NO_CHANGE);
      await this.parties.abortUnlaunched(id);
    });
  }

  private amend(id: number, job: (night: Night) => Promise<void>): Promise<void> {
    return this.turns.change(async () => {
      const night = await this.nights.read(id);
      refuseUnlessOn(night);
      await job(night);
    });
  }

  private async heatsOf(night: Night): Promise<Plan> {
    return planHeats(night, await this.berths.bays(), Math.random);
  }

  /** Once the final is queued, flights that were missed stay missed. */
  private async whatIsNext(night: Night): Promise<Plan> {
    const isFinalNext = night.final && !night.heats.some(isOpen);
    return isFinalNext ? planFinal(night, await this.berths.bays()) : this.heatsOf(night);
  }

  /** A change of rules draws the heats again only if it is to the flights or the bays. */
  private async planFor(night: Night, before: Night): Promise<Plan> {
    const { final, finalists, flightsEach, bayIds } = night;
    if (final && finalists === 0) {
      const plan = await this.planFor({ ...night, final: undefined }, before);
      return { ...plan, scrapped: [...plan.scrapped, final] };
    }
    if (flightsEach !== before.flightsEach) return this.heatsOf(night);
    return final || bayIds.join() !== before.bayIds.join() ? this.whatIsNext(night) : NO_CHANGE;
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
