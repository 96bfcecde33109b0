// How a route words its line in the log of who did what.
import { SetMetadata } from '@nestjs/common';

export interface Deed<Body, Result> {
  params: Record<string, string>;
  body: Body;
  result: Result;
}

export const WORDING = Symbol("the wording of a route's line in the log");

export function Logged<Body = unknown, Result = unknown>(
  wording: (deed: Deed<Body, Result>) => string,
): MethodDecorator {
  return SetMetadata(WORDING, wording);
}
