import {
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  type APITextInputComponent,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import { LEVELS, type Level } from '../engine/actions.ts';
import { seatedComputers, seats } from '../engine/draft.ts';
import { SEATS } from '../engine/lobby.ts';
import { LIMITS } from '../engine/text.ts';
import type { View } from '../engine/view.ts';
import { boardOf } from './board.ts';
import { countdown, plain } from './markdown.ts';
import { LEVEL_NAMES } from './names.ts';
import { textBoard } from './text-board.ts';

export type Modal = APIModalInteractionResponseCallbackData;

export const REMOVE_COMPUTERS = 'remove';

const LEVEL_HINTS: Record<Level, string> = {
  easy: 'Knows everyday words, and takes its time',
  medium: 'A fair match for most people',
  hard: 'Knows the dictionary and the odds',
};

/** It repeats the board, since on a phone it covers it. */
export function solveModal(id: string, view: View): Modal {
  const board = boardOf(view);
  const reminder = [
    board?.category && `**${plain(board.category)}**`,
    board && textBoard(board.faces),
    view.stage.kind !== 'classic' && `Time’s up ${countdown(view.deadline)}.`,
  ];
  return {
    custom_id: id,
    title: 'Solve the puzzle',
    components: [
      { type: ComponentType.TextDisplay, content: reminder.filter(Boolean).join('\n') },
      textField('Your answer', { custom_id: 'answer', max_length: LIMITS.answer }),
      ...(view.stage.kind === 'bonus' ? ['second', 'third'] : []).map((name) =>
        textField('Or perhaps', { custom_id: name, max_length: LIMITS.answer, required: false }),
      ),
    ],
  };
}

export function hostModal(id: string): Modal {
  return {
    custom_id: id,
    title: 'Host a puzzle',
    components: [
      // Roomier than the limit, because Discord counts an accent or an emoji as several characters.
      textField('Secret phrase', {
        custom_id: 'phrase',
        max_length: LIMITS.puzzle * 4,
        placeholder: `Up to ${LIMITS.puzzle} characters`,
      }),
      textField('Category (optional)', {
        custom_id: 'category',
        max_length: LIMITS.category,
        required: false,
        placeholder: 'A hint for the others',
      }),
    ],
  };
}

export function computerModal(id: string, view: View): Modal {
  const taken = seats(view);
  const levels = LEVELS.map((level) => ({ value: level, label: LEVEL_NAMES[level], description: LEVEL_HINTS[level] }));
  const removal = { value: REMOVE_COMPUTERS, label: 'Remove the computers' };
  const canRemove = taken.length >= SEATS || seatedComputers(view).length > 0;
  const options = [...(taken.length < SEATS ? levels : []), ...(canRemove ? [removal] : [])];
  return {
    custom_id: id,
    title: 'Computer players',
    components: [
      {
        type: ComponentType.Label,
        label: 'Level',
        description: 'A computer sees only the board, as you do.',
        component: {
          type: ComponentType.StringSelect,
          custom_id: 'level',
          options: options.map((option, index) => ({ ...option, default: index === 0 })),
        },
      },
    ],
  };
}

function textField(label: string, input: Omit<APITextInputComponent, 'type' | 'style'>): APILabelComponent {
  return {
    type: ComponentType.Label,
    label,
    component: { type: ComponentType.TextInput, style: TextInputStyle.Short, ...input },
  };
}
