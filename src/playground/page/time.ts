const STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};
const UNITS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

let aheadMs = 0;
let relative = new Intl.RelativeTimeFormat('en-US');

/** Discord words a timestamp in its reader's language. */
export function setLocale(locale: string | undefined): void {
  relative = new Intl.RelativeTimeFormat(locale);
}

/** Countdowns follow the bot's clock, which need not be the browser's. */
export function setTime(now: number): void {
  aheadMs = now - Date.now();
}

/** In one of the styles of `<t:…:style>`. */
export function timeText(at: number, style: string): string {
  if (style !== 'R') return new Date(at).toLocaleString(relative.resolvedOptions().locale, STYLES[style]);
  const seconds = Math.round((at - Date.now() - aheadMs) / 1000);
  const [unit, length] = UNITS.find(([, each]) => Math.abs(seconds) >= each) ?? ['second', 1];
  return relative.format(Math.round(seconds / length), unit);
}

export function runCountdowns(): void {
  setInterval(() => {
    for (const { firstChild, dateTime } of document.querySelectorAll<HTMLTimeElement>('time[data-style="R"]')) {
      const text = timeText(Date.parse(dateTime), 'R');
      if (firstChild && firstChild.nodeValue !== text) firstChild.nodeValue = text;
    }
  }, 250);
}
