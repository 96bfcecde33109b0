// A replay as one HTML file: the player, its fonts, a spool and its assets. It asks nothing of any server.
import { readSpool, type ReplayBilling } from '@podbay/formats';
import { existsSync, readFileSync } from 'node:fs';
import { shippedPath } from '../shipped';
import { dataBlock, packedBlock } from './blocks';
import { embedFonts } from './fonts';

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data:; font-src data:";

/** Inflates the player's modules and runs them. Until it has mounted, `#app` says what has gone wrong. */
const LOADER = `
function bytesIn(id) {
  const text = atob(document.getElementById(id).textContent);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
async function inflate(id) {
  if (!document.getElementById(id)) return null;
  const stream = new Blob([bytesIn(id)]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
(async () => {
  const say = (words) => (document.querySelector('#app p').textContent = words);
  if (!window.DecompressionStream) return say('This browser is too old to play the replay.');
  say('Opening your replay…');
  try {
    const [makers, modules] = [{}, {}];
    const require = (name) => {
      if (!modules[name]) makers[name](require, (modules[name] = {}));
      return modules[name];
    };
    for (const code of [await inflate('player'), await inflate('decoders')]) {
      if (code) new Function('makers', new TextDecoder().decode(code))(makers);
    }
    require('./player.js');
  } catch (error) {
    say('This file cannot be played. Try another copy, or another browser. (' + error.message + ')');
  }
})();`;

const packedCode: Partial<Record<'player' | 'decoders', Promise<Buffer>>> = {};

/**
 * `spool` is one that is fit to leave the venue. Nobody's text is written as markup: it is all in base64.
 * It comes in parts, so that the pages being sent at one time share their code and their `assets`.
 * @throws InputError
 */
export async function offlinePageOf(
  spool: Uint8Array,
  assets: readonly Buffer[],
  billing: ReplayBilling | null = null,
): Promise<Buffer[]> {
  const text = readSpool(spool, 'replay.spl').files.egg + (billing?.venueName ?? '');
  const style = embedFonts(readFileSync(builtPath('style.css'), 'utf8'), text, readFont);
  const head = Buffer.from(`<!doctype html>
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
`);
  return [
    head,
    dataBlock('billing', Buffer.from(JSON.stringify(billing))),
    await codeBlock('player'),
    dataBlock('spool', spool),
    ...(assets.length > 0 ? [await codeBlock('decoders'), ...assets] : []),
    Buffer.from(`<script>${LOADER}</script>\n</body>\n</html>\n`),
  ];
}

function codeBlock(id: keyof typeof packedCode): Promise<Buffer> {
  return (packedCode[id] ??= packedBlock(id, readFileSync(builtPath(`${id}.js`)), 9));
}

function builtPath(file: string): string {
  return shippedPath('dist', 'offline', file);
}

function readFont(file: string): Buffer | null {
  return existsSync(builtPath(file)) ? readFileSync(builtPath(file)) : null;
}
