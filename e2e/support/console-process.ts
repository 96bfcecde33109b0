// The built `podbay`, run as a user runs it: as a command, or as a console on a folder of its own.
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve as resolvePath } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';

/** From the checkout's root, since a benchmark runs this file from a bundle elsewhere. */
const BIN = resolvePath('bin/podbay.mjs');
const LAUNCH_PATIENCE_MS = 90_000;
const HURRY_PRELOAD = pathToFileURL('e2e/support/hurry-preload.mjs').href;
const DATABASE_FILE = 'podbay.db';

/** For a test that would only sit through the countdown. */
export const SHORT_COUNTDOWN = ['--countdown', '1'];

export interface Outcome {
  /** Null when a signal ended it. */
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface Command {
  child: ChildProcessWithoutNullStreams;
  /** What it has printed so far. */
  output: Omit<Outcome, 'code'>;
  /** Resolves once it, and any process that it started, has ended. */
  ended: Promise<Outcome>;
}

export function startPodbay(args: string[], env: NodeJS.ProcessEnv = {}, bin = BIN): Command {
  const child = spawn(process.execPath, [bin, ...args], { env: { ...process.env, ...env } });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text: string) => (output[stream] += text));
  }
  const ended = new Promise<Outcome>((resolve) =>
    child.on('close', (code) => resolve({ code, ...output })),
  );
  return { child, output, ended };
}

export function podbay(...args: string[]): Promise<Outcome> {
  return startPodbay(args).ended;
}

const makeFolder = (): string => mkdtempSync(join(tmpdir(), 'podbay-e2e-'));

/** A new database with an admin's token in it. Every console starts from a copy of the first. */
let blank: ReturnType<typeof makeBlank> | undefined;

async function makeBlank(): Promise<{ token: string; database: Buffer }> {
  const folder = makeFolder();
  const { code, stdout, stderr } = await podbay('token', 'tests', '--data', folder);
  if (code !== 0) throw new Error(`No token was made: ${stderr}`);
  const database = readFileSync(join(folder, DATABASE_FILE));
  rmSync(folder, { recursive: true });
  return { token: stdout.trim(), database };
}

export interface Install {
  /** Another copy of `podbay`. */
  bin?: string;
  /** A module that is loaded first, in place of the one for `hurry`. */
  preload?: string;
  /** More for its environment, which has the last word. */
  env?: NodeJS.ProcessEnv;
}

export class ConsoleProcess {
  readonly dataDir = makeFolder();
  readonly hurryFile = join(this.dataDir, 'hurry.json');
  /** It keeps its port when it is started again. */
  url = 'http://127.0.0.1:0';
  /** As the latest start printed it. Null once there is an admin. */
  setupLink: string | null = null;
  /** An admin's. */
  token = '';
  /** What the next start runs. */
  install: Install = {};
  private command: Command | undefined;

  private constructor(private readonly moreArgs: string[]) {}

  /** Takes options for `podbay serve`. Call `close` when done with it. */
  static async open(moreArgs: string[] = [], install: Install = {}): Promise<ConsoleProcess> {
    const { token, database } = await (blank ??= makeBlank());
    const venue = new ConsoleProcess(moreArgs);
    venue.token = token;
    venue.install = install;
    writeFileSync(join(venue.dataDir, DATABASE_FILE), database);
    await venue.start();
    return venue;
  }

  async start(): Promise<void> {
    const { bin, preload = HURRY_PRELOAD, env } = this.install;
    const command = startPodbay(
      ['serve', '--port', new URL(this.url).port, '--data', this.dataDir, ...this.moreArgs],
      {
        NODE_OPTIONS: `--import=${preload}`,
        HURRY_FILE: this.hurryFile,
        PODBAY_LOG: 'warn',
        ...env,
      },
      bin,
    );
    const { child, output, ended } = (this.command = command);
    await new Promise<void>((resolve, reject) => {
      child.stdout.on('data', () => output.stdout.includes('Ctrl-C') && resolve());
      void ended.then(({ stderr }) => reject(new Error(`The console did not start: ${stderr}`)));
    });
    const links = output.stdout.match(/https?:\S+/g) ?? [];
    this.url = links[0] ?? '';
    this.setupLink = links.find((link) => link.includes('/setup#')) ?? null;
  }

  get pid(): number | undefined {
    return this.command?.child.pid;
  }

  stop(): Promise<Outcome | undefined> {
    return this.end('SIGTERM');
  }

  /** As Ctrl-C does. */
  interrupt(): Promise<Outcome | undefined> {
    return this.end('SIGINT');
  }

  /** For one that ends by itself. */
  async ended(): Promise<Outcome | undefined> {
    return this.command?.ended;
  }

  /** As `kill -9` does. */
  kill(): Promise<Outcome | undefined> {
    return this.end('SIGKILL');
  }

  /** Stops it, and deletes its data. */
  async close(): Promise<void> {
    await this.stop();
    rmSync(this.dataDir, { recursive: true, force: true });
  }

  /** Calls a route under `/api` with the token, and gives its JSON. A refusal throws. */
  async call<T>(method: string, path: string, body?: unknown): Promise<T> {
    const response = await fetch(`${this.url}/api/${path}`, {
      method,
      // A kept connection would be dead after a restart.
      headers: {
        authorization: `Bearer ${this.token}`,
        'content-type': 'application/json',
        connection: 'close',
      },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
    return JSON.parse(text || 'null') as T;
  }

  /** On a busy machine a pod that was ready may fall silent for a moment, and block the launch. */
  async launchWhenReady(id: number): Promise<void> {
    const signal = AbortSignal.timeout(LAUNCH_PATIENCE_MS);
    for (;;) {
      try {
        return void (await this.call('POST', `missions/${id}/launch`));
      } catch (error) {
        if (signal.aborted || !/409.*cannot be launched yet/.test(String(error))) throw error;
        await delay(100);
      }
    }
  }

  /** For a test that is not about the delay. It holds from the next launch. */
  async undelayLiveCams(): Promise<void> {
    await this.call('PATCH', 'venue/live-cam', { delaySeconds: 0 });
  }

  private async end(signal: NodeJS.Signals): Promise<Outcome | undefined> {
    this.command?.child.kill(signal);
    return this.command?.ended;
  }
}
