// `podbay spool info`, `events` and `state`.
import { formatClock, readSpool } from '@podbay/formats';
import { Playback, spoolEvents, spoolInfo, spoolStates } from '@podbay/sim';
import { readBytes } from './files';
import { print, printJson, printJsonLines, scoreTable } from './output';

export function showInfo(file: string, { json }: { json?: boolean }): void {
  printInfo(open(file), json);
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

function open(file: string): Playback {
  return new Playback(readSpool(readBytes(file), file));
}

function warnIfCut({ complete, spool }: Playback): void {
  if (!complete)
    console.error(`podbay: ${spool.file}: this spool is incomplete, and plays up to the cut`);
}
