// Proves that the packed tarball and a git URL each install outside the checkout, and give a
// `podbay` that serves its pages and runs a whole mission. The git URL gives the last commit.
// It downloads and may compile the dependencies several times, so allow ten minutes.
import assert from 'node:assert/strict';
import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const CHECKOUT = new URL('..', import.meta.url);
const scratch = mkdtempSync(join(tmpdir(), 'podbay-package-'));

function run(command: string, cwd = scratch): string {
  console.error(`$ ${command}`);
  return execSync(command, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();
}

async function prove(name: string, source: string): Promise<void> {
  const prefix = join(scratch, name);
  run(`npm install --global --install-links --loglevel=error --prefix "${prefix}" "${source}"`);
  const installed = join(run(`npm root --global --prefix "${prefix}"`), 'podbay');
  const podbay = `"${join(prefix, process.platform === 'win32' ? '' : 'bin', 'podbay')}"`;
  const data = join(prefix, 'data');
  proveKiosk(installed, podbay);
  provePack(join(installed, 'examples', 'lanterns'), podbay);
  const token = run(`${podbay} token check --data "${data}"`);

  // Started without a shell, so that the signal which ends it reaches it.
  const serve = [join(installed, 'bin', 'podbay.mjs'), 'serve', '--port', '0', '--data', data];
  const server = spawn(process.execPath, serve, { stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(server, 'close');
  try {
    const [greeting] = await Promise.race([once(createInterface(server.stdout), 'line'), ended]);
    const url = /http:\S+/.exec(String(greeting))?.[0];
    assert(url, 'the console did not start');
    for (const page of ['/', '/pod', '/camera', '/review']) await provePage(url, page);

    // Two stations and a bot, so that both the sockets and the bot host are used.
    const egg = join(installed, 'content', 'eggs', 'opening.egg');
    const drill = run(`${podbay} drill --console ${url} --token ${token} --egg "${egg}" --json`);
    const { agreed, scores } = JSON.parse(drill) as {
      agreed: boolean;
      scores: { score: number }[];
    };
    assert(agreed && scores.some(({ score }) => score > 0), `no agreed fight: ${drill}`);
    const info = JSON.parse(run(`${podbay} spool info "${join(data, 'last.spl')}" --json`));
    assert.deepEqual([info.complete, info.scores], [true, scores]);
    run(`${podbay} spool page "${join(data, 'last.spl')}" --out "${join(data, 'last.html')}"`);
    console.log(`The ${name} install ran a whole mission.`);
  } finally {
    server.kill();
    await ended;
  }
}

/** The example pack has an image, a model and a sound, so each of their decoders is loaded. */
function provePack(pack: string, podbay: string): void {
  const spool = join(scratch, 'festival.spl');
  run(`${podbay} content check "${pack}"`);
  run(`${podbay} simulate "${join(pack, 'festival.egg')}" --pack "${pack}" --out "${spool}"`);
  run(`${podbay} spool page "${spool}" --pack "${pack}" --out "${spool}.html"`);
}

/** A bad address is refused by the kiosk's own launcher, before it fetches or opens anything. */
function proveKiosk(installed: string, podbay: string): void {
  const { stderr } = spawnSync(`${podbay} kiosk ftp://console`, { shell: true, encoding: 'utf8' });
  assert.match(stderr, /is not a console's address/);
  assert(
    existsSync(join(installed, 'dist/kiosk/pages/index.html')),
    "the kiosk's pages are missing",
  );
  // It throws unless Electron's installer is there for the launcher to run.
  createRequire(join(installed, 'package.json')).resolve('electron/install.js');
}

async function provePage(url: string, page: string): Promise<void> {
  const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url + page)).text())?.[1];
  assert(script && (await fetch(url + script)).ok, `${page} is not served with its script`);
}

try {
  run(`npm pack --loglevel=error --pack-destination "${scratch}"`, fileURLToPath(CHECKOUT));
  await prove('tarball', join(scratch, ...readdirSync(scratch)));
  await prove('git', `git+${CHECKOUT.href.replace(/\/$/, '')}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
