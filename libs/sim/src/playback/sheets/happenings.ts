// What a story is made of, before it is put into words.
import type { PilotSheet, StoryBeat } from '@podbay/formats';
import type { Mission } from '../../mission/mission';
import type { Theme } from './phrases';
import type { Tally } from './tally';
import type { Blanks } from './wording';

export interface Happening extends Pick<StoryBeat, 'tone' | 'weight'> {
  tick: number;
  theme: Theme;
  blanks?: Blanks;
}

export type Entrant = Omit<PilotSheet, 'story'>;

/** A finished mission, with its results as they stand. */
export interface Chronicle {
  mission: Mission;
  tally: Tally;
  endTick: number;
  /** Best first. */
  entrants: readonly Entrant[];
  isVoid: boolean;
  nameOf(seat: number): { name: string };
}
