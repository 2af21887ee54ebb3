export { type BoardScene, canDraw, drawBoard } from './board.ts';
export { drawSpin } from './spin.ts';
export { drawStandings, type Standing } from './standings.ts';
