import { measure } from '../rig/measure.ts';
import { type Figures, withBot } from './run.ts';

export function measurePart(): Promise<Figures> {
  const LOT = 25_000;
  return withBot({}, async ({ hall, subject, players }) => {
    const readings: Figures = {};
    for (let moves = LOT; moves <= 200_000; moves += LOT) {
      await measure(hall, subject, players, LOT);
      const { rssMb, heapMb } = await subject.usage({ collect: true });
      readings[`${moves} moves`] = { MB: rssMb, 'heap MB': heapMb };
    }
    return readings;
  });
}
