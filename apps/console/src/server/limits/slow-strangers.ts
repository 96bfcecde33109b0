// Hangs up on a stranger whose body trickles in, or goes on and on after its refusal.
import type { Request, RequestHandler } from 'express';
import { callerOf } from '../access/access.guard';
import { REQUEST_SECONDS } from './connections';

export const dropSlowStrangers: RequestHandler = (request, response, next) => {
  if (hasBody(request)) {
    const timer = setTimeout(() => {
      if (request.complete || callerOf(request)) return;
      if (response.headersSent) return void request.socket.destroy();
      const message = `The body did not arrive within ${REQUEST_SECONDS} s.`;
      response.status(408).set('connection', 'close').json({ message });
    }, REQUEST_SECONDS * 1000).unref();
    request.once('close', () => clearTimeout(timer));
  }
  next();
};

function hasBody({ headers }: Request): boolean {
  return headers['transfer-encoding'] !== undefined || Number(headers['content-length']) > 0;
}
