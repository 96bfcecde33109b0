// Small pieces of phrasing that every page uses.

export interface Choice<T> {
  value: T;
  label: string;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function listed(names: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(names);
}

export function choicesOf<T extends string>(names: readonly T[]): Choice<T>[] {
  return names.map((value) => ({ value, label: capitalised(value) }));
}

export function titledChoices(items: readonly { name: string; title: string }[]): Choice<string>[] {
  return items.map(({ name, title }) => ({ value: name, label: title }));
}
