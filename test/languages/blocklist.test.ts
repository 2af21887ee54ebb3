import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { isBlocked } from '../../src/languages/blocklist.ts';

const listed = createRequire(import.meta.url)('naughty-words/en.json');

test('every listed word and phrase is blocked, alone or in a sentence', () => {
  expect(listed.length).toBeGreaterThan(300);
  expect(listed.filter((entry) => !isBlocked(entry))).toEqual([]);
  expect(listed.filter((entry) => !isBlocked(`WELL, ${entry.toUpperCase()}, THEN!`))).toEqual([]);
});

test.each(['SHITS', 'shitting', 'shít', 'sh1t', 'HALF-ASSED'])('a form of a listed word is blocked: %s', (text) => {
  expect(isBlocked(text)).toBe(true);
});

test.each(['SCUNTHORPE', 'COCKPIT', 'SHIITAKE', 'CUMIN', 'KUNG FU', 'RAPESEED OIL', 'A CLASSIC ANALYSIS'])(
  'a word that only contains a listed one passes: %s',
  (text) => {
    expect(isBlocked(text)).toBe(false);
  },
);

test.each(['THE PEN IS MIGHTIER', "IT'S M FOR MONDAY", '', '?!'])('nothing is made up across words: "%s"', (text) => {
  expect(isBlocked(text)).toBe(false);
});

test.each([
  ['es', ['¡COÑO!', 'hijo de puta', 'mierdas', 'fuck'], ['cono de helado', 'gato negro', 'martillo', 'computadora']],
  [
    'de',
    ['SCHEISSE', 'verfickt', 'Riesenarschloch', 'shit'],
    ['dick und dünn', 'Ass im Ärmel', 'Marsch', 'Barsch', 'Kanal'],
  ],
  ['fr', ['enculés', 'quelle merde', 'CONNASSE'], ['en retard', 'concert', 'rappeler', 'pique-nique', 'fromage râpé']],
  ['pt-BR', ['caralho', 'FODIDO', 'cuzão'], ['frango assado', 'pica-pau', 'cuscuz', 'comer', 'sementes']],
  ['ru', ['ПИЗДЕЦ', 'заёбанный', 'нахуй', 'сука'], ['хлеб', 'два рубля', 'застрахую', 'какая разница', 'небо']],
])('%s has a list of its own, which spares everyday words', (language, blocked, allowed) => {
  expect([...blocked, ...allowed].filter((text) => isBlocked(text, language))).toEqual(blocked);
});
