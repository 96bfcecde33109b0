// Does whatever is missing before `npm start` or `npm test`. `--browser` sees to a browser too.
import { spawnSync } from 'node:child_process';
import { ensureBuilt, ensureInstalled, run } from './checkout.mjs';
import { findBrowser } from './find-browser.mjs';

ensureInstalled();
ensureBuilt();

if (process.argv.includes('--browser') && !(await findBrowser())) {
  const hasApt = process.getuid?.() === 0 && spawnSync('apt-get', ['--version']).status === 0;
  const source = hasApt ? "Debian's package" : "Playwright's build";
  console.error(
    `The browser tests need Chrome or Chromium, and none was found. Installing ${source}.`,
  );
  run(
    hasApt
      ? 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium'
      : 'playwright-core install chromium --no-shell',
  );
}
