// A real Redis on a free loopback port, which keeps nothing on disk.
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { findRedis } from '../../scripts/find-redis.mjs';

export class RedisServer {
  readonly password = 'hunter2-s3cret';
  private child: ChildProcessWithoutNullStreams | undefined;

  /** It keeps its port when it is started again. */
  private constructor(readonly port: number) {}

  /** Call `kill` when done with it. */
  static async open(): Promise<RedisServer> {
    const probe = createServer().listen(0, '127.0.0.1');
    await once(probe, 'listening');
    const redis = new RedisServer((probe.address() as AddressInfo).port);
    await once(probe.close(), 'close');
    await redis.start();
    return redis;
  }

  get url(): string {
    return `redis://:${this.password}@127.0.0.1:${this.port}`;
  }

  async start(): Promise<void> {
    const command = findRedis();
    if (!command) throw new Error('There is no redis-server. Run: node scripts/ready.mjs --redis');
    const settings = { bind: '127.0.0.1', port: this.port, requirepass: this.password, save: '' };
    const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, `${value}`]);
    const child = (this.child = spawn(command, args, { cwd: tmpdir() }));
    let said = '';
    await new Promise<void>((resolve, reject) => {
      child.stdout.on('data', (text) => (said += text).includes('Ready to accept') && resolve());
      child.on('error', reject).on('close', () => reject(new Error(`Redis ended: ${said}`)));
    });
  }

  /** Its connections stay open, and nothing is answered until `thaw`. */
  freeze(): void {
    this.child?.kill('SIGSTOP');
  }

  thaw(): void {
    this.child?.kill('SIGCONT');
  }

  /** As `kill -9` does. */
  async kill(): Promise<void> {
    const { child } = this;
    this.child = undefined;
    if (child?.kill('SIGKILL')) await once(child, 'close');
  }
}
