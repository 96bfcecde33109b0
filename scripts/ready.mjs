// Does whatever is missing before `npm start` or `npm test`. `--browser` sees to a browser too,
// `--ffprobe` to FFmpeg's ffprobe, `--redis` to a Redis server, and `--xvfb` to a screen for the kiosk.
import { spawnSync } from 'node:child_process';
import { ensureBuilt, ensureInstalled, run } from './checkout.mjs';
import { findBrowser } from './find-browser.mjs';
import { findFfprobe, OWN_FFMPEG } from './find-ffprobe.mjs';
import { findRedis, OWN_REDIS } from './find-redis.mjs';

/** @param {string} command */
const has = (command) => spawnSync(command, ['--version']).status === 0;
const canUseApt = () => process.getuid?.() === 0 && has('apt-get');
/** @param {string} words */
const aptInstall = (words) =>
  `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${words}`;

/**
 * @param {string} need
 * @param {string} name Its package's, in both Debian and conda-forge.
 * @param {string} ownFolder Where conda-forge's goes.
 */
function install(need, name, ownFolder) {
  if (canUseApt()) {
    console.error(`${need} Installing Debian's package.`);
    run(aptInstall(`--no-install-recommends ${name}`));
  } else if (has('micromamba')) {
    console.error(`${need} Installing conda-forge's build.`);
    run(`micromamba create -y -q -p "${ownFolder}" -c conda-forge ${name}`);
  } else console.error(`${need} It will fail until ${name} is installed.`);
}

ensureInstalled();
ensureBuilt();

if (process.argv.includes('--browser') && !(await findBrowser())) {
  const hasApt = canUseApt();
  const source = hasApt ? "Debian's package" : "Playwright's build";
  console.error(
    `The browser tests need Chrome or Chromium, and none was found. Installing ${source}.`,
  );
  run(hasApt ? aptInstall('chromium') : 'playwright-core install chromium --no-shell');
}

if (process.argv.includes('--ffprobe') && !findFfprobe()) {
  install("The tapes' test needs ffprobe, and none was found.", 'ffmpeg', OWN_FFMPEG);
}

if (process.argv.includes('--redis') && !findRedis()) {
  install('Trying relays needs a Redis server, and none was found.', 'redis-server', OWN_REDIS);
}

if (process.argv.includes('--xvfb') && process.platform === 'linux') {
  const packages = Object.entries({
    Xvfb: 'xvfb',
    openbox: 'openbox',
    xdotool: 'xdotool',
    ps: 'procps',
  })
    .filter(([command]) => spawnSync('sh', ['-c', `command -v ${command}`]).status !== 0)
    .map(([, name]) => name)
    .join(' ');
  const need = `The kiosk's test needs packages that are not installed: ${packages}.`;
  if (packages && canUseApt()) {
    console.error(`${need} Installing Debian's.`);
    run(aptInstall(`--no-install-recommends ${packages}`));
  } else if (packages) console.error(`${need} It will fail until they are.`);
}
