// Parsers for the values of options. What they refuse is bad usage.
import { labelSchema } from '@podbay/formats';
import { InvalidArgumentError } from 'commander';

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };
}

export function seconds(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected 0 or more seconds, such as 6 or 2.5.');
}

export function secondsList(text: string): number[] {
  const times = text.split(',').map((time) => (time.trim() === '' ? NaN : Number(time)));
  if (times.every(Number.isFinite)) return times;
  throw new InvalidArgumentError('Expected seconds separated by commas, such as 0,12.5,60.');
}

export function httpOrigin(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new InvalidArgumentError('Expected an address such as http://127.0.0.1:4100.');
}

export function label(text: string): string {
  const { data } = labelSchema.safeParse(text);
  if (data) return data;
  throw new InvalidArgumentError(`Expected 1 to ${labelSchema.maxLength} characters.`);
}
