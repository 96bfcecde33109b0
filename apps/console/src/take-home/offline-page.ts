// A replay as one HTML file: the player, its fonts and a spool, which asks nothing of any server.
import { readSpool, type ReplayBilling } from '@podbay/formats';
import { existsSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { shippedPath } from '../shipped';
import { embedFonts } from './fonts';

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data:; font-src data:";

/** Inflates the player and runs it. Until it has mounted, `#app` says what has gone wrong. */
const LOADER = `
function bytesIn(id) {
  const text = atob(document.getElementById(id).textContent);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
(async () => {
  const say = (words) => (document.querySelector('#app p').textContent = words);
  if (!window.DecompressionStream) return say('This browser is too old to play the replay.');
  say('Opening your replay…');
  try {
    const code = new Blob([bytesIn('player')]).stream().pipeThrough(new DecompressionStream('gzip'));
    new Function(await new Response(code).text())();
  } catch (error) {
    say('This file cannot be played. Try another copy, or another browser. (' + error.message + ')');
  }
})();`;

let packedPlayer: Promise<Buffer> | undefined;

/**
 * `spool` is one that is fit to leave the venue. Nobody's text is written as markup: it is all in base64.
 * @throws InputError
 */
export async function offlinePageOf(
  spool: Uint8Array,
  billing: ReplayBilling | null = null,
): Promise<Buffer> {
  const text = readSpool(spool, 'replay.spl').files.egg + (billing?.venueName ?? '');
  const style = embedFonts(readFileSync(builtPath('style.css'), 'utf8'), text, readFont);
  packedPlayer ??= promisify(gzip)(readFileSync(builtPath('player.js')), { level: 9 });

  return Buffer.from(`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Your replay · Podbay</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<div id="app"><p role="status" style="padding: 30vh 2em; text-align: center">To play this replay, open it in a web browser.</p></div>
${dataBlock('billing', Buffer.from(JSON.stringify(billing)))}
${dataBlock('player', await packedPlayer)}
${dataBlock('spool', spool)}
<script>${LOADER}</script>
</body>
</html>
`);
}

function dataBlock(id: string, bytes: Uint8Array): string {
  const base64 = Buffer.from(bytes).toString('base64');
  return `<script type="application/octet-stream" id="${id}">${base64}</script>`;
}

function builtPath(file: string): string {
  return shippedPath('dist', 'offline', file);
}

function readFont(file: string): Buffer | null {
  return existsSync(builtPath(file)) ? readFileSync(builtPath(file)) : null;
}
