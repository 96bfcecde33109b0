// Stands before the routes by which a guest asks for a place.
import { Injectable, type CanActivate } from '@nestjs/common';
import { SignUpDoor } from './door.service';

@Injectable()
export class DoorGuard implements CanActivate {
  constructor(private readonly door: SignUpDoor) {}

  async canActivate(): Promise<boolean> {
    await this.door.refuseWhileShut();
    return true;
  }
}
