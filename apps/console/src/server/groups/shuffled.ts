// A list in an order of chance.
import { itemAt } from '@podbay/formats';
import type { Random } from '@podbay/sim';

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.map(() => itemAt(left.splice(Math.floor(random() * left.length), 1), 0));
}
