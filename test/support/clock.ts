/** A clock that moves only when told to. `advance` runs, and waits for, each timer that falls due. */
export function manualClock(start = Date.UTC(2026, 0, 14, 12)) {
  let now = start;
  const timers = new Set();
  return {
    now: () => now,
    after(ms, task) {
      const timer = { at: now + Math.max(0, ms), task };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    async advance(ms) {
      const end = now + ms;
      for (;;) {
        const [next] = [...timers].filter((timer) => timer.at <= end).sort((a, b) => a.at - b.at);
        if (!next) break;
        timers.delete(next);
        now = Math.max(now, next.at);
        await next.task();
      }
      now = Math.max(now, end);
    },
  };
}
