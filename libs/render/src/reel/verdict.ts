// What the last card says of a result.
import { formatClock } from '@podbay/formats';
import type { ReelResult } from '@podbay/sim';
import { podiumOf, type Step } from '../show/podium';

export interface Verdict {
  eyebrow: string;
  headline: string;
  /** Nobody stands on a podium for a void mission, or for one whose end is not known. */
  steps: Step[];
  isHumansOnly: boolean;
  /** That the spool is cut short. */
  caveat: string | null;
}

export function verdictOf({ scores, isVoid, isFinal, cutSeconds }: ReelResult): Verdict {
  const caveat = cutSeconds === null ? null : `The recording stops at ${formatClock(cutSeconds)}`;
  if (!isFinal && !isVoid) {
    const headline = 'Standings at the cut';
    return { eyebrow: 'Incomplete spool', headline, steps: [], isHumansOnly: false, caveat };
  }
  const { headline, steps, isHumansOnly } = podiumOf(scores, isVoid);
  // The name is isolated, since it may run from right to left.
  const name = headline.name === null ? '' : `\u2068${headline.name}\u2069 `;
  return { eyebrow: 'Final ranking', headline: name + headline.words, steps, isHumansOnly, caveat };
}
