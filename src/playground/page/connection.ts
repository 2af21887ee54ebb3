import type { Bulletin, Deed, News, Outcome, SentFile, Vantage } from '../protocol.ts';
import { setTime } from './time.ts';

const RETRY_MS = 1000;
const FILE_LIMIT = 10 * 1024 * 1024;

let socket: WebSocket | undefined;

/** The vantage lives in the address, so each tab has its own and a reload keeps it. */
export function currentVantage(): Vantage {
  const query = new URLSearchParams(location.search);
  return { player: query.get('player') ?? '', channel: query.get('channel') ?? '' };
}

export function addressOf(vantage: Vantage): string {
  return `?${new URLSearchParams({ ...vantage })}`;
}

/** Follows the current vantage, in place of any earlier one, and keeps trying while the server is away. */
export function connect(hear: (news: News) => void, lost: () => void): void {
  socket?.close();
  const mine = new WebSocket(`ws://${location.host}/live${location.search}`);
  socket = mine;
  mine.onmessage = ({ data }) => {
    const bulletin: Bulletin = JSON.parse(data);
    setTime(bulletin.now);
    hear(bulletin);
  };
  mine.onclose = () => {
    if (socket !== mine) return;
    lost();
    setTimeout(() => socket === mine && connect(hear, lost), RETRY_MS);
  };
}

export async function send(act: Deed): Promise<Outcome> {
  try {
    const response = await fetch('/act', { method: 'POST', body: JSON.stringify({ ...currentVantage(), act }) });
    return await response.json();
  } catch {
    return { failure: 'The playground is not answering. Is it still running?' };
  }
}

/** Rejects with a reason that can be shown. */
export function encode(file: File): Promise<SentFile> {
  return new Promise((resolve, reject) => {
    if (file.size > FILE_LIMIT) return reject(new Error(`${file.name} is over 10 MiB, the most that can be uploaded.`));
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split(',')[1] ?? '' });
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}
