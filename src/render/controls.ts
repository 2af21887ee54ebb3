import { type APIButtonComponentWithCustomId, type APIStringSelectComponent, ComponentType } from 'discord.js';
import { playerAt, seatedComputers, seats } from '../engine/draft.ts';
import type { Letter } from '../engine/letters.ts';
import { SEATS } from '../engine/lobby.ts';
import { picksLeft } from '../engine/rounds/bonus.ts';
import { MYSTERY_PRIZE } from '../engine/rounds/wheel.ts';
import type { Rules } from '../engine/state.ts';
import type { BonusView, RaceView, View, WheelView } from '../engine/view.ts';
import { type BoardIds, controlId } from './control-ids.ts';
import { count, dollars } from './markdown.ts';
import { button, type Row, rows } from './message.ts';

/** Only the controls that are legal now. */
export function controls(view: View, ids: BoardIds): Row[] {
  const { stage } = view;
  if ('seat' in stage && playerAt(view, stage.seat).level !== null) return [];
  switch (stage.kind) {
    case 'lobby':
      return lobby(view, ids);
    case 'classic':
      return rows(menu(ids('call'), stage.offer.consonants, 'Call a consonant'), vowels(ids, stage.offer.vowels), [
        solve(ids),
      ]);
    case 'race':
      return race(view, stage, ids);
    case 'wheel':
      return wheel(stage, ids);
    case 'bonus':
      return bonus(stage, ids);
    case 'pause':
      return [];
    case 'over':
      return rows([button(againId(view.rules), 'Play again', 'primary')]);
  }
}

/** The category goes last, since it may hold the separator. */
function againId({ mode, rounds, solo, pack, category }: Rules): string {
  return controlId('again', mode, rounds, Number(solo), pack ?? '', category ?? '');
}

function lobby(view: View, ids: BoardIds): Row[] {
  const taken = seats(view);
  const hasComputer = seatedComputers(view).length > 0;
  const computerLabel = taken.length < SEATS ? 'Add computer' : 'Remove computers';
  return rows(
    [...(view.rules.solo ? [] : [button(ids('join'), 'Join', 'primary')]), button(ids('leave'), 'Leave')],
    [
      ...(taken.length < SEATS || hasComputer ? [button(ids('computer'), computerLabel)] : []),
      button(ids('begin'), 'Start', 'success'),
    ],
  );
}

function race(view: View, { style, floor, runners, tries }: RaceView, ids: BoardIds): Row[] {
  if (style === 'challenge') return rows([solve(ids)]);
  if (floor === null) {
    const personMayBuzz = runners?.some((seat) => playerAt(view, seat).level === null && !tries.includes(seat)) ?? true;
    return personMayBuzz ? rows([button(ids('buzz'), 'Buzz', 'danger')]) : [];
  }
  // For whoever buzzed and then closed the modal.
  return playerAt(view, floor).level === null ? rows([solve(ids)]) : [];
}

function wheel({ phase, offer, consonantsLeft }: WheelView, ids: BoardIds): Row[] {
  switch (phase.name) {
    case 'choose':
      return rows(
        [...(consonantsLeft ? [button(ids('spin'), 'Spin', 'primary')] : []), solve(ids)],
        vowels(ids, offer.vowels),
      );
    case 'call':
      return rows(menu(ids('call'), offer.consonants, `Call a consonant for ${dollars(phase.value)}`));
    case 'mystery':
      return rows([
        button(ids('keep'), `Keep ${dollars(phase.stake)}`, 'success'),
        button(ids('flip'), `Flip for ${dollars(MYSTERY_PRIZE)}`, 'danger'),
      ]);
  }
}

function bonus({ phase, offer, picks }: BonusView, ids: BoardIds): Row[] {
  if (phase === 'solving') return rows([solve(ids)]);
  const left = picksLeft(picks).consonants;
  // The vowel waits its turn, so that its edit cannot close a half-filled menu.
  if (left > 0) return rows(menu(ids('pick'), offer.consonants, `Pick ${count(left, 'consonant')}`, left));
  return rows(vowels(ids, offer.vowels));
}

function solve(ids: BoardIds): APIButtonComponentWithCustomId {
  return button(ids('solve'), 'Solve', 'success');
}

function vowels(ids: BoardIds, letters: readonly Letter[]): APIButtonComponentWithCustomId[] {
  return letters.map((letter) => button(ids('call', letter), letter));
}

function menu(id: string, letters: readonly Letter[], placeholder: string, most = 1): APIStringSelectComponent[] {
  if (letters.length === 0) return [];
  const options = letters.map((letter) => ({ label: letter, value: letter }));
  return [{ type: ComponentType.StringSelect, custom_id: id, placeholder, options, min_values: 1, max_values: most }];
}
