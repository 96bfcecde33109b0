// Guesses a round's or a missile's packet from its own last, and from the one before it in its salvo.
import type { Row } from '../layouts';
import { SHOT_IDS, TICKS_PER_SECOND } from '../packets';
import { columnsOf, otherColumns, stepsIn, valueIn, type Column } from './columns';
import { NO_ROW, type Draft } from './draft';
import { POSE } from './motion';

/** Along one axis: a flight's place and velocity, an impact's place, and a mech's. */
type Axis = Record<'place' | 'velocity' | 'end' | 'mech', Column>;

function axes(): Axis[] {
  const flight = columnsOf('flight', 'x', 'y', 'z', 'velocityX', 'velocityY', 'velocityZ');
  const impact = columnsOf('impact', 'x', 'y', 'z');
  return [
    { place: flight.x, velocity: flight.velocityX, end: impact.x, mech: POSE.x },
    { place: flight.y, velocity: flight.velocityY, end: impact.y, mech: POSE.y },
    { place: flight.z, velocity: flight.velocityZ, end: impact.z, mech: POSE.z },
  ];
}

/** The first packet of a salvo is far harder to guess than those that follow it. */
const LAUNCH = { leading: axes(), following: axes() };
const LATER = { leading: axes(), following: axes() };

const FLIGHT = columnsOf('flight', 'shot');
const FLIGHT_OTHERS = otherColumns(
  'flight',
  FLIGHT,
  ...LATER.leading.map(({ place, velocity }) => ({ place, velocity })),
);
const { weapon: FLIGHT_WEAPON } = columnsOf('flight', 'weapon');
const IMPACT = columnsOf('impact', 'shot', 'weapon');
const IMPACT_OTHERS = otherColumns('impact', IMPACT, ...LATER.leading.map(({ end }) => ({ end })));

/** Packets this close together are taken to be of one salvo. */
const SALVO_TICKS = 2;
/** More shots than this are seldom in the air from one mech. */
const KEPT_SHOTS = 256;

/** One seat's. */
export class ShotsModel {
  private readonly flights: (Row | undefined)[] = [];
  private nextShot = 0;
  /** By axis, in the last correction: how the velocity changed, and how far off the place was. */
  private readonly veers = [0, 0, 0];
  private readonly drifts = [0, 0, 0];

  /** `motion` is its mech's last. */
  codeFlight(draft: Draft, motion: Row): void {
    const { row, before } = draft;
    const role = draft.ticksSince(before) <= SALVO_TICKS ? 'following' : 'leading';
    const following = role === 'following' ? 1 : 0;
    const lastShot = stepsIn(before, FLIGHT.shot);
    const wasNewest = (lastShot + 1) % SHOT_IDS === this.nextShot ? 1 : 0;
    if (!draft.is(FLIGHT.shot, 2 * following + wasNewest, this.nextShot)) {
      draft.near(FLIGHT.shot, lastShot + 1, following + 2 * wasNewest);
    }
    const shot = stepsIn(row, FLIGHT.shot);
    const own = this.flightOf(shot);
    draft.like(FLIGHT_OTHERS, own ?? before);
    if (own) this.codeCorrection(draft, own, LATER[role]);
    else {
      codeLaunch(draft, LAUNCH[role], following ? NO_ROW : motion);
      this.nextShot = (shot + 1) % SHOT_IDS;
    }
    this.flights[shot & (KEPT_SHOTS - 1)] = row;
  }

  codeImpact(draft: Draft): void {
    const { row, before } = draft;
    const isFollowing = draft.ticksSince(before) <= SALVO_TICKS;
    draft.near(IMPACT.shot, stepsIn(before, IMPACT.shot) + 1, isFollowing ? 1 : 0);
    const own = this.flightOf(stepsIn(row, IMPACT.shot)) ?? NO_ROW;
    draft.near(IMPACT.weapon, stepsIn(own, FLIGHT_WEAPON));
    draft.like(IMPACT_OTHERS, before);

    const seconds = draft.ticksSince(own) / TICKS_PER_SECOND;
    let miss = 0;
    for (const { place, velocity, end } of isFollowing ? LATER.following : LATER.leading) {
      const reckoned = (valueIn(own, place) + valueIn(own, velocity) * seconds) * end.stepsPerUnit;
      miss = draft.near(end, isFollowing ? stepsIn(before, end) : reckoned, Math.abs(miss));
    }
  }

  private flightOf(shot: number): Row | undefined {
    const flight = this.flights[shot & (KEPT_SHOTS - 1)];
    return flight && stepsIn(flight, FLIGHT.shot) === shot ? flight : undefined;
  }

  /** It veers as the last one did, and the hints say which way the rest of its salvo lies. */
  private codeCorrection(draft: Draft, own: Row, columns: readonly Axis[]): void {
    const { row, before } = draft;
    const { veers, drifts } = this;
    const seconds = draft.ticksSince(own) / TICKS_PER_SECOND;
    columns.forEach(({ place, velocity }, axis) => {
      const from = stepsIn(own, velocity);
      const veered = from + (veers[axis] ?? 0);
      draft.near(velocity, veered, stepsIn(before, velocity) - veered);
      veers[axis] = stepsIn(row, velocity) - from;

      const metres = ((valueIn(own, velocity) + valueIn(row, velocity)) / 2) * seconds;
      const reckoned = stepsIn(own, place) + metres * place.stepsPerUnit;
      const drifted = reckoned + (drifts[axis] ?? 0);
      draft.near(place, drifted, stepsIn(before, place) - drifted);
      drifts[axis] = stepsIn(row, place) - reckoned;
    });
  }
}

/** It sets out from its mech, or with no `motion`, from where the last one did. */
function codeLaunch(draft: Draft, columns: readonly Axis[], motion: Row): void {
  const { before } = draft;
  let miss = 0;
  for (const { place, velocity, mech } of columns) {
    const metres = motion === NO_ROW ? valueIn(before, place) : valueIn(motion, mech);
    miss = draft.near(place, metres * place.stepsPerUnit, Math.abs(miss));
    draft.near(velocity, stepsIn(before, velocity));
  }
}
