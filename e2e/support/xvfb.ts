// A screen with a window manager and a keyboard, on which a kiosk is used as a person would use it.
import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';

export interface ShownWindow {
  title: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

const GEOMETRY = /^(.*)\nWindow \d+\n +Position: (-?\d+),(-?\d+).*\n +Geometry: (\d+)x(\d+)/;

export class Xvfb {
  private readonly manager: ChildProcess;

  private constructor(
    private readonly server: ChildProcess,
    /** For a program that is to open on it. */
    readonly env: NodeJS.ProcessEnv,
  ) {
    this.manager = spawn('openbox', { env: { ...process.env, ...env }, stdio: 'ignore' });
  }

  /** Call `close` when done with it. */
  static async open(width = 1280, height = 720): Promise<Xvfb> {
    const screen = ['-screen', '0', `${width}x${height}x24`];
    // It picks a free display, and prints its number once it is ready.
    const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', ...screen]);
    await once(server, 'spawn');
    const [display] = await once(server.stdout, 'data');
    return new Xvfb(server, { DISPLAY: `:${Number(display)}` });
  }

  /** As xdotool names them: `ctrl+w`, `Return`. */
  async press(...keys: string[]): Promise<void> {
    await this.xdotool('key', ...keys);
  }

  async holding(key: string, during: () => Promise<unknown>): Promise<void> {
    await this.xdotool('keydown', key);
    await during().finally(() => this.xdotool('keyup', key));
  }

  /** The one that has the keyboard. */
  async frontWindow(): Promise<ShownWindow | undefined> {
    const words = ['getactivewindow', 'getwindowname', 'getwindowgeometry'];
    const [, title, ...numbers] = GEOMETRY.exec(await this.xdotool(...words).catch(() => '')) ?? [];
    const [x = 0, y = 0, width = 0, height = 0] = numbers.map(Number);
    return title === undefined ? undefined : { title, x, y, width, height };
  }

  /** The X ids of those that have a title. */
  async windowIds(): Promise<string[]> {
    const ids = await this.xdotool('search', '--onlyvisible', '--name', '.').catch(() => '');
    return ids.split('\n').filter(Boolean);
  }

  async close(): Promise<void> {
    this.manager.kill();
    this.server.kill();
    await once(this.server, 'exit');
  }

  async xdotool(...words: string[]): Promise<string> {
    const env = { ...process.env, ...this.env };
    return (await promisify(execFile)('xdotool', words, { env })).stdout;
  }
}
