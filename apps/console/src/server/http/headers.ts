// The headers on every answer that keep a page to the console's own scripts, and other sites out.
import type { RequestHandler } from 'express';
import helmet from 'helmet';

const OWN = "'self'";
const NONE = "'none'";

const POLICY = {
  defaultSrc: [OWN],
  // Small pictures and fonts are built into style sheets, and the editor's pictures are drawn as blobs.
  imgSrc: [OWN, 'data:', 'blob:'],
  fontSrc: [OWN, 'data:'],
  mediaSrc: [OWN, 'blob:'],
  objectSrc: [NONE],
  baseUri: [NONE],
  formAction: [OWN],
  // A trial shows its stations in frames.
  frameAncestors: [OWN],
};

export function safetyHeaders(isSecure: boolean): RequestHandler {
  return helmet({
    contentSecurityPolicy: { useDefaults: false, directives: POLICY },
    // With no referrer at all, a browser may name no origin on our own requests either.
    referrerPolicy: { policy: 'same-origin' },
    // It would bind every port of the machine's name, and outlast a return to plain HTTP.
    strictTransportSecurity: false,
    // On plain HTTP, a browser ignores these two with a complaint.
    crossOriginOpenerPolicy: isSecure,
    originAgentCluster: isSecure,
  });
}
