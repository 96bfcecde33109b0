// Small pieces that every controller uses.
import { BadRequestException, Param } from '@nestjs/common';
import { ApiResponse } from '@nestjs/swagger';
import type { z } from 'zod';

/** The number that `:id` stands for in the route's path. */
export function Id(name = 'id'): ParameterDecorator {
  return Param(name, {
    transform(text: unknown): number {
      if (/^\d{1,9}$/.test(String(text))) return Number(text);
      throw new BadRequestException(`${name}: expected a whole number, such as 12`);
    },
  });
}

/** Documents what a route does and answers. */
export function Answers(description: string, schema?: z.ZodType): MethodDecorator {
  return ApiResponse({ status: '2XX', description, standardSchema: schema });
}
