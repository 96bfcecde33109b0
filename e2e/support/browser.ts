import { chromium, type Browser, type ConsoleMessage } from 'playwright-core';
import { findBrowser } from '../../scripts/find-browser.mjs';

/** Reaches the console on loopback, but is no secure context, as a station on a LAN is not. */
export const LAN_NAME = 'console.podbay.test';

/** For a machine with no graphics driver, and nothing to stand in for one. */
export const WITHOUT_WEBGL = ['--disable-gpu', '--disable-software-rasterizer'];

export async function launchBrowser(moreArgs: string[] = []): Promise<Browser> {
  const executablePath = await findBrowser();
  if (!executablePath) throw new Error('No Chrome or Chromium was found; `npm test` installs one.');
  const browser = await chromium.launch({
    executablePath,
    args: [
      '--enable-unsafe-swiftshader',
      '--disable-quic',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
      ...moreArgs,
    ],
  });
  // `newPage` comes through here too.
  const newContext = browser.newContext.bind(browser);
  browser.newContext = async (options) =>
    (await newContext(options)).on('console', failOnViolation);
  return browser;
}

/** Nothing catches it, so whatever a page's content security policy blocks fails the run. */
function failOnViolation(message: ConsoleMessage): void {
  if (!message.text().includes('Content Security Policy')) return;
  throw new Error(`${message.page()?.url()}: ${message.text()}`);
}
