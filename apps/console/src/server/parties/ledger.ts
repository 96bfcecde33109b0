// Who meets whom and who goes without a rest, kept up as pilots are moved, with what each move costs.
import { itemAt } from '@podbay/formats';

export interface Terms {
  pilots: number;
  /** How many heats fly at once. Those that do are a wave. */
  bays: number;
  /** The heats that have gone before, in order. */
  past: number[][];
  /** Of flying twice running. It is that much more each time, which shares it out. */
  unrestedCost: number;
}

/** Meeting a second time costs this, and each time after it one more. */
const REMATCH_COST = 5;
/** For a field that is large enough to mix with nobody flying twice running. */
export const ALWAYS_REST = 1000;
/** A pilot in two heats of a wave keeps a bay waiting. */
const CLASH_COST = 3000;

interface Sheet {
  /** By the other pilot. */
  meetings: number[];
  /** By wave, with an empty one at each end. */
  flights: number[];
  timesUnrested: number;
}

export class Ledger {
  private readonly crews = new Map<number, number[]>();
  private readonly sheets: Sheet[];
  private readonly pastWaves: number;

  /** Heats count from 0, and those of the past back from there. */
  constructor(
    heats: number,
    private readonly terms: Terms,
  ) {
    const { pilots, bays, past } = terms;
    this.pastWaves = Math.ceil(past.length / bays);
    this.sheets = Array.from({ length: pilots }, () => ({
      meetings: new Array<number>(pilots).fill(0),
      flights: new Array<number>(this.waveOf(heats) + 2).fill(0),
      timesUnrested: 0,
    }));
    for (const [index, crew] of past.entries()) {
      for (const pilot of crew) this.board(pilot, index - past.length);
    }
  }

  has(pilot: number, heat: number): boolean {
    return this.crewOf(heat).includes(pilot);
  }

  /** Gives what it adds to the cost. */
  board(pilot: number, heat: number): number {
    const cost = this.count(pilot, heat, 1);
    this.crewOf(heat).push(pilot);
    return cost;
  }

  /** Each takes the other's seat. Gives what that adds to the cost. */
  swap(first: number, firstHeat: number, second: number, secondHeat: number): number {
    const saved = this.leave(first, firstHeat) + this.leave(second, secondHeat);
    return this.board(first, secondHeat) + this.board(second, firstHeat) - saved;
  }

  private leave(pilot: number, heat: number): number {
    const crew = this.crewOf(heat);
    crew[crew.indexOf(pilot)] = itemAt(crew, crew.length - 1);
    crew.pop();
    return this.count(pilot, heat, -1);
  }

  /** Counts a pilot into a heat or out of it, and gives what their being in it costs. */
  private count(pilot: number, heat: number, step: 1 | -1): number {
    const sheet = itemAt(this.sheets, pilot);
    const { meetings, flights } = sheet;
    // What a count is, or will be, without this flight.
    const own = step < 0 ? 1 : 0;
    let cost = 0;
    for (const other of this.crewOf(heat)) {
      const met = meetings[other] ?? 0;
      if (met > own) cost += REMATCH_COST + met - own - 1;
      meetings[other] = itemAt(this.sheets, other).meetings[pilot] = met + step;
    }

    const wave = this.waveOf(heat);
    const inWave = flights[wave] ?? 0;
    const beside = (flights[wave - 1] ?? 0) + (flights[wave + 1] ?? 0);
    const before = sheet.timesUnrested - own * beside;
    flights[wave] = inWave + step;
    sheet.timesUnrested += step * beside;
    const unrested = beside * before + (beside * (beside + 1)) / 2;
    return cost + this.terms.unrestedCost * unrested + CLASH_COST * (inWave - own);
  }

  private crewOf(heat: number): number[] {
    const crew = this.crews.get(heat) ?? [];
    if (crew.length === 0) this.crews.set(heat, crew);
    return crew;
  }

  private waveOf(heat: number): number {
    return Math.floor(heat / this.terms.bays) + this.pastWaves + 1;
  }
}
