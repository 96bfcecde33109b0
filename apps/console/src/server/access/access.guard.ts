// The one guard. A route is for staff unless it says otherwise.
import {
  applyDecorators,
  createParamDecorator,
  ForbiddenException,
  Injectable,
  SetMetadata,
  UnauthorizedException,
  type CanActivate,
  type ExecutionContext,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ApiOperation, ApiSecurity } from '@nestjs/swagger';
import type { Request } from 'express';
import { isCrossOrigin } from '../http/origin';
import { CallersService, type Caller } from './callers.service';
import { bearerOf } from './credentials';

/** Each may do whatever those before it may. */
const STANDINGS = ['anyone', 'station', 'operator', 'admin'] as const;
type Standing = (typeof STANDINGS)[number];

/** What the API's description calls a station's secret. */
export const STATION_SECURITY = 'station';

const NEEDS = Symbol('the standing that a route needs');

type Need = Standing | 'station alone';

type IdentifiedRequest = Request & { caller: Caller | null };

export const Public = (): MethodDecorator =>
  applyDecorators(SetMetadata(NEEDS, 'anyone'), ApiOperation({ security: [] }));
export const OpenToStations = (): MethodDecorator => SetMetadata(NEEDS, 'station');
/** For a route that acts for whichever station calls it, and so means nothing for staff. */
export const StationsOnly = (): ClassDecorator =>
  applyDecorators(SetMetadata(NEEDS, 'station alone'), ApiSecurity(STATION_SECURITY));
export const AdminOnly = (): MethodDecorator & ClassDecorator => SetMetadata(NEEDS, 'admin');

/** The `Caller`, which on a public route may be null. */
export const Calling = createParamDecorator(
  (_data, context) => context.switchToHttp().getRequest<IdentifiedRequest>().caller,
);

/** Nobody, until the guard has seen the request. */
export function callerOf(request: Request): Caller | null {
  return (request as Partial<IdentifiedRequest>).caller ?? null;
}

export function isPublic(handler: object): boolean {
  return Reflect.getMetadata(NEEDS, handler) === 'anyone';
}

export function isForStations(controller: object): boolean {
  return Reflect.getMetadata(NEEDS, controller) === 'station alone';
}

/** The one of the staff who asks for a change. Null for a read, a station and a public route. */
export function changerOf(context: ExecutionContext): Caller | null {
  const { method, caller } = context.switchToHttp().getRequest<IdentifiedRequest>();
  const isRead = method === 'GET' || method === 'HEAD';
  return isRead || isPublic(context.getHandler()) || caller?.role === 'station' ? null : caller;
}

@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly callers: CallersService,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<IdentifiedRequest>();
    const { headers, method } = request;
    const bearer = bearerOf(headers);
    if (method !== 'GET' && bearer === undefined && isCrossOrigin(headers)) {
      throw new ForbiddenException("Another site's page may not change anything here.");
    }

    const caller = (request.caller = await this.callers.identify(request));
    const needs = this.reflector.getAllAndOverride<Need | undefined>(NEEDS, [
      context.getHandler(),
      context.getClass(),
    ]);
    if (needs === 'station alone') {
      if (caller?.role === 'station') return true;
      const Refusal = caller ? ForbiddenException : UnauthorizedException;
      throw new Refusal('Only a paired station can do that, with its own secret.');
    }
    if (STANDINGS.indexOf(caller?.role ?? 'anyone') >= STANDINGS.indexOf(needs ?? 'operator')) {
      return true;
    }
    if (caller) throw new ForbiddenException(`That needs an ${needs ?? 'operator'}.`);
    throw new UnauthorizedException(
      bearer === undefined
        ? 'Sign in, or send the header "Authorization: Bearer TOKEN".'
        : 'This console does not know that token. Make one with "podbay token NAME".',
    );
  }
}
