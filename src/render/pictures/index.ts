export { type BoardScene, canDraw, drawBoard } from './board.ts';
export { drawStandings, legible, type Standing } from './standings.ts';
