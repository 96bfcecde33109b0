// Stands before every route that a guest's phone calls.
import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import type { Response } from 'express';
import { Allowances } from './allowances';
import { SignUpDoor } from './door.service';

@Injectable()
export class DoorGuard implements CanActivate {
  constructor(
    private readonly allowances: Allowances,
    private readonly door: SignUpDoor,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    await this.allowances.countCall(context.switchToHttp().getResponse<Response>());
    await this.door.refuseWhileShut();
    return true;
  }
}
