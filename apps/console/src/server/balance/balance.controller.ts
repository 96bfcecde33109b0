// The route behind "Balance teams".
import { Body, Controller, HttpCode, HttpStatus, Post } from '@nestjs/common';
import {
  balanceInputSchema,
  balanceSchema,
  type Balance,
  type BalanceInput,
} from '@podbay/formats';
import { Logged } from '../audit/logged';
import { Answers } from '../http/decorators';
import { BalanceService } from './balance.service';

@Controller('teams')
export class BalanceController {
  constructor(private readonly teams: BalanceService) {}

  @Post('balance')
  @HttpCode(HttpStatus.OK)
  @Logged(() => null)
  @Answers("Each pilot's team in an even split. Nothing is stored", balanceSchema)
  balance(@Body({ schema: balanceInputSchema }) input: BalanceInput): Promise<Balance> {
    return this.teams.balance(input);
  }
}
