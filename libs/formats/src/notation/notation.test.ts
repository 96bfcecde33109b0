import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../input-error';
import { isWritableName, parseNotation, writeNotation } from './notation';
import { NotationReader } from './reader';

const plain = (text: string) =>
  parseNotation(text, 'a.egg').map(({ name, entries }) => ({
    name,
    entries: entries.map(({ key, value }) => ({ key, value })),
  }));
const valueOf = (line: string) => plain(`[p]\n${line}`)[0].entries[0]?.value;
const awkward = fc.string({ unit: fc.constantFrom(...'ab =;#"\\/*[]$()!\t\n\r\u2028\ufeffé漢') });

describe('reading', () => {
  it('splits at the first = and trims', () => {
    expect(plain('[ p ]\n  key = a=b  ')).toEqual([
      { name: 'p', entries: [{ key: 'key', value: 'a=b' }] },
    ]);
  });

  it('merges a repeated page, keeps repeated keys in order, and looks up the first', () => {
    const page = new NotationReader('[A]\nk=1\n[b]\nk=9\n[a]\nK=2', 'f').get('a');
    expect(page.all('k').map(({ text }) => text)).toEqual(['1', '2']);
    expect(page.get('K').text).toBe('1');
  });

  it.each([
    ['k=v // note', 'v'],
    ['k=v ; note', 'v'],
    ['k=a;b', 'a;b'],
    ['k=#ff0000', '#ff0000'],
    ['k=a /* note */b', 'a b'],
    ['/* one\ntwo */ k=v', 'v'],
    ['; k=v', undefined],
    ['  # k=v', undefined],
    ['k="a // b ; \\"c\\"" // note', 'a // b ; "c"'],
    ['k="Doc" Brown', '"Doc" Brown'],
  ])('reads %j as %j', (line, value) => expect(valueOf(line)).toBe(value));

  it('is the same with any line ending, a byte-order mark, blank lines and a title', () => {
    const clean = '[p]\na=1\nb=2\n';
    for (const text of [
      clean.replaceAll('\n', '\r\n'),
      clean.replaceAll('\n', '\r'),
      `\ufeff${clean}`,
      `\ufeff# a note\n${clean}`,
      clean.replaceAll('\n', '\n \t\n'),
      `Saturday's final, length=long\n[draft] two\n${clean}`,
    ]) {
      expect(plain(text)).toEqual(plain(clean));
    }
  });

  it.each([
    ['[p]\n!include other.egg', 'a.egg:2: !include is not supported'],
    ['[p]\n\nk=$(MAP)', 'a.egg:3: macros such as $(MAP) are not supported'],
    ['[p]\njust words', 'a.egg:2: expected key=value'],
    ['[p\nk=v', 'a.egg:1: expected a page name closed by ]'],
    ['[p]\nk="open', 'a.egg:2: expected a closing quote'],
    ['[p]\nk="\\q"', 'a.egg:2: expected JSON escapes'],
    ['[p]\n/* never\nclosed', 'a.egg:2: expected */'],
  ])('refuses %j', (text, message) => expect(() => plain(text)).toThrow(message));

  it.each(['ten', '0x10', '1,5', '10 s', 'Infinity', '1e999'])(
    'never takes %j for a number',
    (text) => {
      const value = new NotationReader(`[p]\nlength=${text}`, 'a.egg').get('p').get('length');
      expect(() => value.number()).toThrow(`a.egg:2: length: expected a number, found "${text}"`);
    },
  );

  it('reads or refuses any text, and never crashes', () => {
    fc.assert(
      fc.property(fc.array(awkward), (lines) => {
        try {
          plain(`[p]\n${lines.join('\n')}`);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
    );
  });
});

it('reads back whatever it writes', () => {
  const name = (kind: 'page' | 'key') => awkward.filter((text) => isWritableName(text, kind));
  const entry = fc.record({
    key: name('key'),
    value: fc.oneof(awkward, fc.string({ unit: 'binary' })),
  });
  const pages = fc.uniqueArray(fc.record({ name: name('page'), entries: fc.array(entry) }), {
    selector: (page) => page.name.toLowerCase(),
  });
  fc.assert(
    fc.property(pages, (written) => void expect(plain(writeNotation(written))).toEqual(written)),
  );
});
