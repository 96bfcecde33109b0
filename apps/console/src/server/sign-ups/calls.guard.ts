// Counts every call that a guest's phone makes.
import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import type { Response } from 'express';
import { Allowances } from './allowances';

@Injectable()
export class CallsGuard implements CanActivate {
  constructor(private readonly allowances: Allowances) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    await this.allowances.countCall(context.switchToHttp().getResponse<Response>());
    return true;
  }
}
