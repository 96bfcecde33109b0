// A headless pod in a process of its own, so that it can be stopped and killed.
import type { Station, StationAccept } from '@podbay/formats';
import { newSecret } from '@podbay/station';
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { ConsoleProcess } from './console-process';

export class PodProcess {
  readonly secret = newSecret();
  private readonly child: ChildProcess;

  /** It starts at once. Call `kill` when done with it. */
  constructor(url: string) {
    this.child = fork(new URL('pod-main.ts', import.meta.url), [url, this.secret], {
      execArgv: ['--import', 'tsx'],
    });
  }

  /** Call it before the pod has had time to show its code. */
  async pair(venue: ConsoleProcess, choices: Partial<StationAccept> = {}): Promise<Station> {
    const [code] = (await once(this.child, 'message')) as [string];
    return venue.call<Station>('POST', 'stations', { code, defaultRole: 'pod', ...choices });
  }

  freeze(): void {
    this.child.kill('SIGSTOP');
  }

  thaw(): void {
    this.child.kill('SIGCONT');
  }

  kill(): void {
    this.child.kill('SIGKILL');
  }
}
