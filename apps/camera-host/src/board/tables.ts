// Today's leaders and each league night, as tables of one shape.
import type { Board, LeagueTable } from '@podbay/formats';

export interface Table {
  key: string;
  name: string;
  detail: string;
  rows: { rank: number | null; callsign: string; points: number; note: string | undefined }[];
}

/** A league night comes first, since its pilots are in the room. */
export function tablesOf({ leaders, leagues }: Pick<Board, 'leaders' | 'leagues'>): Table[] {
  const today: Table = {
    key: 'today',
    name: 'Today’s leaders',
    detail: 'By wins, then points',
    rows: leaders.map(({ callsign, points, wins }, index) => {
      const note = wins > 0 ? `${wins} ${wins === 1 ? 'win' : 'wins'}` : undefined;
      return { rank: index + 1, callsign, points, note };
    }),
  };
  return [...leagues.map(tableOf), today].filter(({ rows }) => rows.length > 0);
}

function tableOf(league: LeagueTable): Table {
  return {
    key: `league ${league.id}`,
    name: league.name,
    detail: `League · ${progressOf(league)}`,
    rows: league.standings.map(({ rank, callsign, points, isFinalist }) => {
      const isChampion = league.stage === 'finished' && rank === 1;
      const note = isChampion ? 'champion' : isFinalist ? 'Q' : undefined;
      return { rank, callsign, points, note };
    }),
  };
}

function progressOf({ stage, heatsFlown, heatsLeft }: LeagueTable): string {
  if (stage === 'finished') return 'final standings';
  if (stage === 'final') return 'the final is to be decided';
  return `${heatsFlown} of ${heatsFlown + heatsLeft} heats flown`;
}
