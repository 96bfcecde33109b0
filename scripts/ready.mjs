// Does whatever is missing before `npm start` or `npm test`. `--browser` sees to a browser too,
// and `--ffprobe` to FFmpeg's ffprobe.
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
