import type { Practice } from '../community/practice.ts';
import type { Language } from '../languages/language.ts';
import { framed } from './board.ts';
import { boardIds, controlId } from './control-ids.ts';
import { controls } from './controls.ts';
import { plain } from './markdown.ts';
import { button, type Message, rows } from './message.ts';
import { patter } from './patter.ts';
import { spokenIn, withButton } from './private-board.ts';
import { classicState } from './prompts.ts';

export function renderPractice(
  language: Language,
  { skipped, again, ...practice }: Practice,
  pictures: boolean,
): Message {
  const { say } = language;
  const view = spokenIn(language, practice.view);
  const { stage, rules } = view;
  const heading = rules.pack === null ? say('practice-heading') : say('practice-heading-pack', { pack: rules.pack });
  const next = button(
    controlId('next-puzzle', view.id),
    say('button-next-puzzle'),
    stage.kind === 'over' ? 'primary' : 'plain',
  );
  if (stage.kind !== 'over') {
    const lines = [
      skipped ? say('practice-skipped', { answer: plain(skipped) }) : '',
      again ? say('practice-again') : patter(view) || say('practice-prompt'),
      ...(stage.kind === 'classic' ? classicState(view, stage) : []),
    ];
    return framed(view, pictures, {
      heading,
      lines,
      components: withButton(controls(view, boardIds('practice', view)), next),
    });
  }
  const lines = [
    `**${say(stage.winners.length > 0 ? 'practice-solved' : 'practice-lost')}**`,
    say('the-answer', { answer: plain(stage.board?.answer ?? '') }),
  ];
  return framed(view, pictures, { heading, lines, components: rows([next]) });
}
