// The overlay's words without its motion, for those who cannot see the canvas.
import type { Captions, Kill, RankedPilot } from './captions';

export interface Transcript {
  caption: string;
  clock: string;
  banner: string;
  ranking: RankedPilot[] | null;
  kills: string[];
  /** The teams' scores, and who has the objective. */
  contest: string[];
}

export function transcriptOf(captions: Captions): Transcript {
  const { clock, banner, ranking, kills, contest } = captions;
  return {
    caption: captionOf(captions),
    clock: clock.text,
    banner: banner ? `${banner.label} ${banner.text.toLowerCase()}` : '',
    ranking: ranking?.rows ?? null,
    contest: [
      ...contest.teams.map(({ team, score }) => `${team} ${score}`),
      ...(contest.hold ? [contest.hold.news] : []),
    ],
    kills: kills.map(sentenceOf),
  };
}

function captionOf({ pilot, replay }: Captions): string {
  if (replay) return `Instant replay: ${sentenceOf(replay)}`;
  if (!pilot) return '';
  const condition = pilot.status ?? `${Math.ceil(pilot.integrity * 100)}%`;
  return `Following ${pilot.callsign}, ${pilot.mech}, ${condition}`;
}

function sentenceOf({ killer, deed, victim }: Kill): string {
  return killer ? `${killer.callsign} ${deed} ${victim.callsign}` : `${victim.callsign} ${deed}`;
}
