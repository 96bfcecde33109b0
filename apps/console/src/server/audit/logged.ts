// How a route words its line in the log of who did what.
import { SetMetadata } from '@nestjs/common';
import type { Caller } from '../access/callers.service';

export interface Deed<Body, Result> {
  params: Record<string, string>;
  /** As it was sent: the route has accepted it, but its schema's defaults are not in it. */
  body: Body;
  result: Result;
}

/** Null says that nothing changed, as after a preview, and writes no line. */
export type Wording<Body = unknown, Result = unknown> = (deed: Deed<Body, Result>) => string | null;

export const WORDING = Symbol("the wording of a route's line in the log");

/** A token may be given any name, and must not pass for the person who has it. */
export function nameInLog({ kind, name }: Caller): string {
  return kind === 'token' ? `${name} (token)` : name;
}

export function Logged<Body = unknown, Result = unknown>(
  wording: Wording<Body, Result>,
): MethodDecorator {
  return SetMetadata(WORDING, wording);
}
