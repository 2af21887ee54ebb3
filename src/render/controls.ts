import { type APIButtonComponentWithCustomId, type APIStringSelectComponent, ComponentType } from 'discord.js';
import type { Letter } from '../engine/letters.ts';
import { SEATS } from '../engine/lobby.ts';
import { picksLeft } from '../engine/rounds/bonus.ts';
import type { Rules } from '../engine/rules.ts';
import { isComputer, seatedComputers, seats } from '../engine/seats.ts';
import type { BonusView, RaceView, View, WheelView } from '../engine/view.ts';
import { type BoardIds, controlId } from './control-ids.ts';
import { button, type Row, rows } from './message.ts';
import { languageIn } from './names.ts';

/** Only the controls that are legal now. */
export function controls(view: View, ids: BoardIds): Row[] {
  const { stage } = view;
  const { say } = languageIn(view);
  if ('seat' in stage && isComputer(view, stage.seat)) return [];
  switch (stage.kind) {
    case 'lobby':
      return lobby(view, ids);
    case 'classic':
      return rows(menu(ids('call'), stage.offer.consonants, say('menu-call')), vowels(ids, stage.offer.vowels), [
        solve(view, ids),
      ]);
    case 'race':
      return race(view, stage, ids);
    case 'wheel':
      return wheel(view, stage, ids);
    case 'bonus':
      return bonus(view, stage, ids);
    case 'pause':
      return [];
    case 'over':
      return rows([button(againId(view.rules), say('button-again'), 'primary')]);
  }
}

/** The category goes last, since it may hold the separator. */
function againId({ mode, rounds, solo, pack, category }: Rules): string {
  return controlId('again', mode, rounds, Number(solo), pack ?? '', category ?? '');
}

function lobby(view: View, ids: BoardIds): Row[] {
  const { say } = languageIn(view);
  const taken = seats(view);
  const hasComputer = seatedComputers(view).length > 0;
  const computerLabel = say(taken.length < SEATS ? 'button-add-computer' : 'button-remove-computers');
  return rows(
    [
      ...(view.rules.solo ? [] : [button(ids('join'), say('button-join'), 'primary')]),
      button(ids('leave'), say('button-leave')),
    ],
    [
      ...(taken.length < SEATS || hasComputer ? [button(ids('computer'), computerLabel)] : []),
      button(ids('begin'), say('button-start'), 'success'),
    ],
  );
}

function race(view: View, { style, floor, runners, tries }: RaceView, ids: BoardIds): Row[] {
  if (style === 'challenge') return rows([solve(view, ids)]);
  if (floor === null) {
    const personMayBuzz = runners?.some((seat) => !isComputer(view, seat) && !tries.includes(seat)) ?? true;
    return personMayBuzz ? rows([button(ids('buzz'), languageIn(view).say('button-buzz'), 'danger')]) : [];
  }
  // For whoever buzzed and then closed the modal.
  return isComputer(view, floor) ? [] : rows([solve(view, ids)]);
}

function wheel(view: View, { phase, offer, consonantsLeft }: WheelView, ids: BoardIds): Row[] {
  const { say } = languageIn(view);
  switch (phase.name) {
    case 'choose':
      return rows(
        [...(consonantsLeft ? [button(ids('spin'), say('button-spin'), 'primary')] : []), solve(view, ids)],
        vowels(ids, offer.vowels),
      );
    case 'call':
      return rows(menu(ids('call'), offer.consonants, say('menu-call-for', { money: phase.value })));
    case 'mystery':
      return rows([
        button(ids('keep'), say('button-keep', { money: phase.stake }), 'success'),
        button(ids('flip'), say('button-flip', { money: view.rules.prices.mystery }), 'danger'),
      ]);
  }
}

function bonus(view: View, { phase, offer, picks }: BonusView, ids: BoardIds): Row[] {
  if (phase === 'solving') return rows([solve(view, ids)]);
  const left = picksLeft(picks, view.rules.alphabet).consonants;
  // The vowel waits its turn, so that its edit cannot close a half-filled menu.
  if (left > 0)
    return rows(menu(ids('pick'), offer.consonants, languageIn(view).say('menu-pick', { count: left }), left));
  return rows(vowels(ids, offer.vowels));
}

function solve(view: View, ids: BoardIds): APIButtonComponentWithCustomId {
  return button(ids('solve'), languageIn(view).say('button-solve'), 'success');
}

function vowels(ids: BoardIds, letters: readonly Letter[]): APIButtonComponentWithCustomId[] {
  return letters.map((letter) => button(ids('call', letter), letter));
}

function menu(id: string, letters: readonly Letter[], placeholder: string, most = 1): APIStringSelectComponent[] {
  if (letters.length === 0) return [];
  const options = letters.map((letter) => ({ label: letter, value: letter }));
  return [{ type: ComponentType.StringSelect, custom_id: id, placeholder, options, min_values: 1, max_values: most }];
}
