import { controlsOf } from '../../src/standin/index.ts';

/** The board's working controls, by what they do and not by what they are called. */
function controlsOn(board) {
  const working = controlsOf(board).filter(({ disabled }) => !disabled);
  return Object.fromEntries(
    working.reverse().map((control) => {
      const [route, , , name] = control.custom_id.split(':');
      return [route === 'move' ? name : route, control];
    }),
  );
}

/** Plays the channel's game to its end without reading a word. `answer` gives the puzzle that is in play. */
export async function playBlind(scene, player, answer) {
  let spins = 0;
  for (let controls = controlsOn(scene.board()); !controls.again; controls = controlsOn(scene.board())) {
    const { begin, keep, spin, call, pick, buzz, solve } = controls;
    const menu = [pick, call].find((control) => control?.options);
    const button = begin ?? keep ?? (spin && spins++ % 3 < 2 ? spin : undefined) ?? (solve ? undefined : call);
    const opener = buzz ?? solve;
    if (menu)
      await player.calls(
        menu.options
          .slice(0, menu.max_values)
          .map(({ value }) => value)
          .join(''),
      );
    else if (button) await player.clicks(button.custom_id);
    else if (opener) {
      const { modal } = await player.clicks(opener.custom_id);
      if (modal) await player.submits(modal, { answer: answer() });
    }
    await scene.wait(menu || button ? 1000 : 4000);
  }
}
