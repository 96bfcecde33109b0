// Brings a checkout up to date: its dependencies, then its build. This runs before anything is
// installed, so it is JavaScript and needs only Node. What it prints goes to standard error.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const INSTALL_STAMP = 'node_modules/.podbay-installed';
const BUILD_STAMP = 'dist/.built';
const BUILD_CONFIGS = [
  'vite.kiosk.ts',
  'vite.node.ts',
  'vite.offline.ts',
  'vite.plugins.ts',
  'vite.web.ts',
];
const BUILD_INPUTS = ['apps', 'libs', 'prisma', 'package-lock.json', ...BUILD_CONFIGS];
const NOT_AN_INPUT = /^(node_modules|generated)$|\.test\.ts$/;

/**
 * Runs a command line in the checkout, and exits if it fails.
 * @param {string} command
 * @returns {void}
 */
export function run(command) {
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`Podbay stopped, because \`${command}\` failed.`);
  process.exit(1);
}

/** @returns {boolean} */
export function hasBuildTools() {
  return existsSync(join(ROOT, 'node_modules/vite'));
}

/** @returns {void} */
export function ensureInstalled() {
  if (hasBuildTools() && isStamped(INSTALL_STAMP, installFingerprint())) return;
  console.error("Installing Podbay's dependencies. The first time, this can take a few minutes.");
  run('npm ci --include=dev --no-audit --no-fund --loglevel=error');
}

/** @returns {void} */
export function markInstalled() {
  writeFileSync(join(ROOT, INSTALL_STAMP), installFingerprint());
}

/** @returns {void} */
export function ensureBuilt() {
  const wanted = fingerprint(BUILD_INPUTS.flatMap(filesUnder));
  if (isStamped(BUILD_STAMP, wanted)) return;
  console.error('Building Podbay.');
  run('nx run-many -t build --outputStyle=static');
  writeFileSync(join(ROOT, BUILD_STAMP), wanted);
}

/**
 * The database driver is native, and so belongs to one version of Node.
 * @returns {string}
 */
function installFingerprint() {
  return `${process.versions.modules} ${fingerprint(['package-lock.json'])}`;
}

/**
 * @param {string} stamp
 * @param {string} wanted
 * @returns {boolean}
 */
function isStamped(stamp, wanted) {
  return existsSync(join(ROOT, stamp)) && readFileSync(join(ROOT, stamp), 'utf8') === wanted;
}

/**
 * @param {string[]} paths
 * @returns {string}
 */
function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const path of paths) hash.update(path).update(readFileSync(join(ROOT, path)));
  return hash.digest('hex');
}

/**
 * @param {string} path A folder, or a file with an extension.
 * @returns {string[]}
 */
function filesUnder(path) {
  if (/\.\w+$/.test(path)) return [path];
  return readdirSync(join(ROOT, path), { withFileTypes: true })
    .filter(({ name }) => !NOT_AN_INPUT.test(name))
    .flatMap((entry) =>
      entry.isFile() ? [`${path}/${entry.name}`] : filesUnder(`${path}/${entry.name}`),
    );
}
