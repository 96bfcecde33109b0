// `podbay drill`.
import { ConsoleClient } from '../drill/console-client';
import { runDrill, type DrillReport } from '../drill/drill';
import { readText } from './files';
import { catchInterrupts } from './interrupts';
import { print, printJson, scoreTable, showProgress } from './output';

interface DrillOptions {
  console: string;
  token: string;
  pods: number;
  watchers: number;
  length: number;
  egg?: string;
  json?: boolean;
}

export async function drill(options: DrillOptions): Promise<void> {
  const { pods, watchers, length, egg: file } = options;
  const egg = file === undefined ? undefined : { file, text: readText(file) };
  const report = await runDrill(
    new ConsoleClient(options.console, options.token, catchInterrupts()),
    { pods, watchers, lengthSeconds: length, egg },
    showProgress,
  ).finally(() => showProgress(''));

  if (options.json) printJson(report);
  else print(...toLines(report));
  if (!report.agreed) {
    throw new Error(
      `these stations did not end with the console's scores: ${report.dissenters.join(', ')}`,
    );
  }
}

function toLines({
  missionId,
  agreed,
  scores,
  bytesPerSecondPerPod,
  relayMs,
}: DrillReport): string[] {
  return [
    `Mission ${missionId}: the drill ${agreed ? 'passed' : 'failed'}.`,
    '',
    ...scoreTable(scores),
    '',
    `Each pod received ${bytesPerSecondPerPod} bytes a second.`,
    `Updates were relayed in ${relayMs.p50} ms (median) and ${relayMs.p99} ms (99th percentile).`,
  ];
}
