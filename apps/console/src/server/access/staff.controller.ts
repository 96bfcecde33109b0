// An admin's routes for staff accounts.
import { Body, Controller, Delete, Get, Patch, Post, Put, Query } from '@nestjs/common';
import {
  listOf,
  pageQuerySchema,
  passwordResetSchema,
  staffChangeSchema,
  staffInputSchema,
  staffMemberSchema,
  type List,
  type PageQuery,
  type PasswordReset,
  type StaffChange,
  type StaffInput,
  type StaffMember,
} from '@podbay/formats';
import { Logged } from '../audit/logged';
import { Answers, Id } from '../http/decorators';
import { pageOf } from '../http/lists';
import { AdminOnly } from './access.guard';
import { StaffService } from './staff.service';

@Controller('staff')
@AdminOnly()
export class StaffController {
  constructor(private readonly staff: StaffService) {}

  @Get()
  @Answers('Staff accounts, by name', listOf(staffMemberSchema))
  async list(@Query({ schema: pageQuerySchema }) page: PageQuery): Promise<List<StaffMember>> {
    return pageOf(await this.staff.list(), page);
  }

  @Post()
  @Logged<unknown, StaffMember>(({ result }) => `Added ${result.name} as an ${result.role}`)
  @Answers('The account', staffMemberSchema)
  add(@Body({ schema: staffInputSchema }) input: StaffInput): Promise<StaffMember> {
    return this.staff.add(input);
  }

  @Patch(':id')
  @Logged<unknown, StaffMember & { formerName: string }>(
    ({ result: { formerName, name, role } }) =>
      formerName === name
        ? `Made ${name} an ${role}`
        : `Renamed ${formerName} to ${name}, an ${role}`,
  )
  @Answers('The account, as changed', staffMemberSchema)
  change(
    @Id() id: number,
    @Body({ schema: staffChangeSchema }) change: StaffChange,
  ): Promise<StaffMember> {
    return this.staff.change(id, change);
  }

  @Put(':id/password')
  @Logged<unknown, StaffMember>(({ result }) => `Reset the password of ${result.name}`)
  @Answers('The account, whose sessions have ended', staffMemberSchema)
  resetPassword(
    @Id() id: number,
    @Body({ schema: passwordResetSchema }) reset: PasswordReset,
  ): Promise<StaffMember> {
    return this.staff.resetPassword(id, reset);
  }

  @Delete(':id/sessions')
  @Logged<unknown, StaffMember>(({ result }) => `Signed ${result.name} out everywhere`)
  @Answers('The account, whose sessions have ended', staffMemberSchema)
  signOut(@Id() id: number): Promise<StaffMember> {
    return this.staff.signOut(id);
  }

  @Delete(':id')
  @Logged<unknown, StaffMember>(({ result }) => `Removed ${result.name} from the staff`)
  @Answers('The account that was removed, whose sessions have ended', staffMemberSchema)
  remove(@Id() id: number): Promise<StaffMember> {
    return this.staff.remove(id);
  }
}
