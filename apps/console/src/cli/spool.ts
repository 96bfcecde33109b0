// `podbay spool info`, `events`, `state` and `shots`.
import { formatClock, MAX_SPOOL_BYTES, readSpool } from '@podbay/formats';
import {
  Playback,
  spoolEvents,
  spoolInfo,
  spoolShots,
  spoolStates,
  type Screening,
  type SpoolShots,
} from '@podbay/sim';
import { readBytes } from './files';
import { print, printJson, printJsonLines, scoreTable, table } from './output';

export function showInfo(file: string, { json }: { json?: boolean }): void {
  const playback = open(file);
  printInfo(playback, json);
  // Its report says that it is incomplete, but not that another copy may be whole.
  if (playback.spool.flaw === 'damage') warnIfCut(playback);
}

export function printInfo(playback: Playback, json?: boolean): void {
  const info = spoolInfo(playback);
  if (json) return printJson(info);
  const { mission, durationSeconds, complete, scores } = info;
  const cut = complete ? '' : ' (incomplete: the scores are as they stood at the cut)';
  print(
    `${mission.scenario} on ${mission.map}, ${formatClock(durationSeconds)}${cut}`,
    '',
    ...scoreTable(scores),
  );
}

export function showEvents(file: string): void {
  const playback = open(file);
  printJsonLines(spoolEvents(playback));
  warnIfCut(playback);
}

export function showStates(file: string, { at }: { at: number[] }): void {
  const playback = open(file);
  printJsonLines(spoolStates(playback, at));
  warnIfCut(playback);
}

export function showShots(
  file: string,
  { director, delay, json }: { director: Screening['director']; delay?: number; json?: boolean },
): void {
  const playback = open(file);
  const report = spoolShots(playback, { director, delaySeconds: delay });
  if (json) printJson(report);
  else print(...shotTables(report));
  warnIfCut(playback);
}

function shotTables({ shots, replays, airtime, ...counts }: SpoolShots): string[] {
  const tenths = (seconds: number): string => seconds.toFixed(1).padStart(7);
  const rows = [...shots, ...replays]
    .toSorted((a, b) => a.t - b.t)
    .map((row) => [
      tenths(row.t),
      tenths(row.duration),
      row.subject,
      'killT' in row
        ? `${row.kind} (offered: a replay of the kill at ${tenths(Number(row.killT)).trim()})`
        : row.kind,
    ]);
  const pilots = Object.entries(airtime).map(([callsign, seconds]) => [callsign, tenths(seconds)]);
  return [
    ...table([' At (s)', 'For (s)', 'Subject', 'Shot'], rows),
    '',
    ...table(['Pilot', 'Airtime'], pilots),
    '',
    `Kills: ${counts.kills}. Showable: ${counts.killsShowable}. Shown: ${counts.killsShown}.`,
  ];
}

function open(file: string): Playback {
  return new Playback(readSpool(readBytes(file, MAX_SPOOL_BYTES), file));
}

export function warnIfCut({ shortfall, spool }: Playback): void {
  if (shortfall) console.error(`podbay: ${spool.file}: ${shortfall}`);
}
