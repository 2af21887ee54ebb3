export { type BoardScene, canDraw, drawBoard } from './board.ts';
export { legible } from './lettering.ts';
export { drawStandings, type Standing } from './standings.ts';
