// The built `podbay relay`, on a free loopback port.
import type { Health } from '@podbay/formats';
import { startPodbay, type Command, type Outcome } from './console-process';

export interface RelayHealth extends Health {
  trouble: string | null;
  spectators: number;
}

export class RelayProcess {
  private constructor(
    readonly url: string,
    readonly command: Command,
  ) {}

  /** Call `stop` when done with it. */
  static async open(
    redisUrl: string,
    moreArgs: string[] = [],
    env: NodeJS.ProcessEnv = {},
  ): Promise<RelayProcess> {
    const args = ['relay', '--port', '0', ...moreArgs];
    const command = startPodbay(args, { PODBAY_REDIS: redisUrl, ...env });
    const { child, output, ended } = command;
    await new Promise<void>((resolve, reject) => {
      child.stdout.on('data', () => output.stdout.includes('Ctrl-C') && resolve());
      void ended.then(({ stderr }) => reject(new Error(`The relay did not start: ${stderr}`)));
    });
    return new RelayProcess(new URL(/http\S+/.exec(output.stdout)?.[0] ?? '').origin, command);
  }

  async health(): Promise<RelayHealth> {
    return (await (await fetch(`${this.url}/api/health`)).json()) as RelayHealth;
  }

  stop(): Promise<Outcome> {
    this.command.child.kill('SIGTERM');
    return this.command.ended;
  }
}
