// Nights are planned one at a time, in turns of their own, since drawing and checking a hundred
// heats takes seconds. A job here may wait for one of the missions' turns, but never the reverse.
import { Injectable } from '@nestjs/common';
import { Turns } from '../core/turns';

@Injectable()
export class Planning extends Turns {}
