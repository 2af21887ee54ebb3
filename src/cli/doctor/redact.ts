import { homedir } from 'node:os';
import { unescape as unescapeUrl } from 'node:querystring';
import type { Settings } from '../settings.ts';

const IP_ADDRESS = /\b\d{1,3}(\.\d{1,3}){3}\b|(?<![\w:])[\da-f]*(:[\da-f]*){3,}/gi;

/** Takes out of a line what an error may have quoted: the token, the parts of an address, and the home folder. */
export function redact(line: string, settings: Settings | null): string {
  const addresses = settings ? [settings.databaseUrl, settings.apiUrl] : [];
  const secrets = [settings?.token ?? '', ...addresses.flatMap(partsOf)].filter(Boolean);
  // A user or database is often called wheelhouse or postgres, which as plain words give nothing away.
  const quoted = (secret: string): string =>
    /^[a-z]+$/i.test(secret) ? `(?<="|ENOTFOUND |EAI_AGAIN )${secret}\\b` : literally(secret);
  const cleaned = secrets.reduce((text, secret) => text.replace(new RegExp(quoted(secret), 'g'), '…'), line);
  const home = homedir();
  return (home.length > 1 ? cleaned.replaceAll(home, '~') : cleaned).replace(IP_ADDRESS, '…');
}

function partsOf(address: string): string[] {
  if (!URL.canParse(address)) return [];
  const { username, password, hostname, pathname, protocol } = new URL(address);
  if (!hostname || hostname === 'discord.com') return [];
  const parts = [password, username, hostname, protocol.startsWith('postgres') ? pathname.slice(1) : ''];
  return parts.flatMap((part) => [part, unescapeUrl(part)]);
}

function literally(text: string): string {
  return text.replace(/[^\w]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
