// Does whatever is missing before `npm start` or `npm test`. `--browser` sees to a browser too,
// `--ffprobe` to FFmpeg's ffprobe, and `--xvfb` to a screen for the kiosk.
import { spawnSync } from 'node:child_process';
import { ensureBuilt, ensureInstalled, run } from './checkout.mjs';
import { findBrowser } from './find-browser.mjs';
import { findFfprobe, OWN_FFMPEG } from './find-ffprobe.mjs';

/** @param {string} command */
const has = (command) => spawnSync(command, ['--version']).status === 0;
const canUseApt = () => process.getuid?.() === 0 && has('apt-get');
/** @param {string} words */
const aptInstall = (words) =>
  `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${words}`;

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
  const need = "The tapes' test needs ffprobe, and none was found.";
  if (canUseApt()) {
    console.error(`${need} Installing Debian's package.`);
    run(aptInstall('--no-install-recommends ffmpeg'));
  } else if (has('micromamba')) {
    console.error(`${need} Installing conda-forge's build.`);
    run(`micromamba create -y -q -p "${OWN_FFMPEG}" -c conda-forge ffmpeg`);
  } else console.error(`${need} It will fail until FFmpeg is installed.`);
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
