// The comm display's lists: the ranking, the kill feed, and the mech tech's messages.
import { formatClock, itemAt, type Lettering, type Packet, type Tone } from '@podbay/formats';
import {
  rankingOf,
  scoresOf,
  secondsLeft,
  teamScoresOf,
  type DisplayState,
  type World,
} from '@podbay/sim';
import { UNAIDED_DEEDS } from '../overlay/captions';
import { faded, type Brush, type Rect } from '../overlay/paint';
import { paintLettering, wrapped } from './lettering';
import { fillBox, PHOSPHOR } from './phosphor';

interface Cell {
  text: string;
  /** As shares of the list's width. */
  span: readonly [from: number, to: number];
  align: Lettering['align'];
  tone: Tone;
}

export interface ListRow {
  cells: Cell[];
  /** It is about this pilot. */
  isLit: boolean;
}

type Kill = Packet<'kill'>;

const ROW_HEIGHT = 19;
const TEXT_SIZE = 14;
const PADDING = 3;
/** Of a message's second line, as a share of the width. */
const INDENT = 0.05;
const KILLS_KEPT = 16;

const cell = (text: unknown, span: Cell['span'], align: Cell['align'], tone: Tone): Cell => ({
  text: String(text),
  span,
  align,
  tone,
});
const note = (text: string): ListRow => ({
  cells: [cell(text, [0, 1], 'left', 'dim')],
  isLit: false,
});

/** A world forgets a kill after half a minute, and the feed should not. */
export class KillLog {
  /** Newest first. */
  kills: readonly Kill[] = [];

  read({ events }: World): void {
    for (const event of events) {
      if (event.kind !== 'kill') continue;
      if (this.kills.some(({ tick, seat }) => tick === event.tick && seat === event.seat)) continue;
      this.kills = [event, ...this.kills].sort((a, b) => b.tick - a.tick).slice(0, KILLS_KEPT);
    }
  }
}

export function rowsIn({ height }: Rect): number {
  return Math.floor(height / ROW_HEIGHT);
}

/** The teams, and then the leaders, with the pilot in the last row if they are further down. */
export function rankingRows({ world, seat: own }: DisplayState, room: number): ListRow[] {
  const scores = own.team === null ? [] : scoresOf(world);
  const teams = teamScoresOf(scores).map(({ team, score }, place, { length }) => {
    const span = [place / length, (place + 1) / length] as const;
    const tone = team === own.team ? 'bright' : 'normal';
    return cell(`${team.toUpperCase()} ${score}`, span, 'center', tone);
  });
  const pilots = rankingOf(world).map(({ seat, rank, kills, score }): ListRow => {
    const { callsign, team } = itemAt(world.mission.seats, seat);
    const isLit = seat === own.index;
    const tone = isLit ? 'bright' : 'normal';
    const cells = [
      cell(rank, [0, 0.08], 'right', 'dim'),
      cell(callsign, [0.11, team === null ? 0.68 : 0.52], 'left', tone),
      cell(team?.toUpperCase() ?? '', [0.53, 0.7], 'left', 'dim'),
      cell(kills > 0 ? `×${kills}` : '', [0.7, 0.81], 'right', 'dim'),
      cell(score, [0.82, 1], 'right', tone),
    ];
    return { cells, isLit };
  });
  const rows = [...(teams.length > 0 ? [{ cells: teams, isLit: false }] : []), ...pilots];
  const [shown, mine] = [rows.slice(0, room), pilots.find(({ isLit }) => isLit)];
  return !mine || room === 0 || shown.includes(mine) ? shown : shown.with(-1, mine);
}

/** Each has the time that the clock showed. */
export function killRows({ world, seat: own }: DisplayState, kills: readonly Kill[]): ListRow[] {
  if (kills.length === 0) return [note('No kills yet')];
  const named = (seat: number, span: Cell['span']): Cell =>
    cell(
      itemAt(world.mission.seats, seat).callsign,
      span,
      'left',
      seat === own.index ? 'bright' : 'normal',
    );
  return kills.map(({ tick, seat, killer, cause }) => {
    const left = secondsLeft({ world, tick });
    const deed =
      killer === null
        ? [named(seat, [0.17, 0.54]), cell(UNAIDED_DEEDS[cause], [0.63, 1], 'left', 'dim')]
        : [
            named(killer, [0.17, 0.54]),
            cell('»', [0.55, 0.62], 'center', 'dim'),
            named(seat, [0.63, 1]),
          ];
    return {
      cells: [cell(formatClock(left), [0, 0.15], 'left', 'dim'), ...deed],
      isLit: seat === own.index || killer === own.index,
    };
  });
}

/** Newest first. */
export function messageRows(
  { attributes }: DisplayState,
  brush: Brush,
  { width }: Rect,
): ListRow[] {
  const messages = String(attributes['MechTech.messages'] ?? '');
  if (messages === '') return [note('Nothing to report')];
  return messages
    .split('\n')
    .reverse()
    .flatMap((message, age) => {
      const tone = age === 0 ? 'bright' : 'normal';
      return wrapped(brush, message, TEXT_SIZE, (1 - INDENT) * width).map((text, line) => ({
        cells: [cell(text, [line === 0 ? 0 : INDENT, 1], 'left', tone)],
        isLit: age === 0,
      }));
    });
}

export function paintList(brush: Brush, box: Rect, rows: readonly ListRow[]): void {
  const width = box.width - 2 * PADDING;
  rows.forEach(({ cells, isLit }, place) => {
    const row = { ...box, y: box.y + place * ROW_HEIGHT, height: ROW_HEIGHT };
    if (isLit) fillBox(brush, row, faded(PHOSPHOR.normal, 0.2));
    for (const { text, span, align, tone } of cells) {
      const [from, to] = span;
      const room = { ...row, x: box.x + PADDING + from * width, width: (to - from) * width };
      paintLettering(brush, text, room, { size: TEXT_SIZE, align }, PHOSPHOR[tone]);
    }
  });
}
