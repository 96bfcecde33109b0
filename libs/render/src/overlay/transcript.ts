// The overlay's words without its motion, for those who cannot see the canvas.
import type { Captions, RankedPilot } from './captions';
import { partsOf } from './kill-feed';

export interface Transcript {
  caption: string;
  clock: string;
  banner: string;
  ranking: RankedPilot[] | null;
  kills: string[];
  /** The teams' scores, and who has the objective. */
  contest: string[];
}

export function transcriptOf({
  pilot,
  clock,
  banner,
  ranking,
  kills,
  contest,
}: Captions): Transcript {
  const condition = pilot.status ?? `${Math.ceil(pilot.integrity * 100)}%`;
  return {
    caption: `Following ${pilot.callsign}, ${pilot.mech}, ${condition}`,
    clock: clock.text,
    banner: banner ? `${banner.label} ${banner.text.toLowerCase()}` : '',
    ranking: ranking?.rows ?? null,
    contest: [
      ...contest.teams.map(({ team, score }) => `${team} ${score}`),
      ...(contest.hold ? [contest.hold.news] : []),
    ],
    kills: kills.map((kill) =>
      partsOf(kill)
        .map((part) => (typeof part === 'string' ? part : part.callsign))
        .join(' '),
    ),
  };
}
