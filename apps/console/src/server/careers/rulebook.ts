// The ranks and achievements that the content defines.
import { Injectable } from '@nestjs/common';
import { readCareerRules, type CareerRules } from '@podbay/formats';
import { Library } from '../core/library';

@Injectable()
export class Rulebook {
  readonly rules: CareerRules;

  constructor(library: Library) {
    this.rules = readCareerRules(library.files);
  }
}
