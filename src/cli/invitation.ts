import type { APIApplication } from 'discord.js';
import { inviteLink, userInstallLink } from '../discord/installs.ts';

/** Each link has a line to itself, so that a terminal lets it be clicked or copied whole. */
export function invitation(application: APIApplication, guildId: string | null): string {
  const toServer = `Add it to a server:\n${inviteLink(application.id)}`;
  // Commands that are registered in one server appear nowhere else.
  const link = guildId ? null : userInstallLink(application);
  return link ? `${toServer}\nOr add it to your own apps, to play in any chat:\n${link}` : toServer;
}
