import type { APIApplication, REST } from 'discord.js';
import {
  ApplicationIntegrationType as Install,
  OAuth2Scopes,
  PermissionFlagsBits as Permission,
  Routes,
} from 'discord.js';
import { fetchAt } from './api.ts';

export const BOT_PERMISSIONS =
  Permission.ViewChannel |
  Permission.SendMessages |
  Permission.SendMessagesInThreads |
  Permission.EmbedLinks |
  Permission.AttachFiles;

const AUTHORIZE = 'https://discord.com/oauth2/authorize';

export function fetchApplication(rest: REST): Promise<APIApplication> {
  return fetchAt(rest, Routes.currentApplication());
}

export function inviteLink(applicationId: string, permissions = BOT_PERMISSIONS): string {
  return `${AUTHORIZE}?client_id=${applicationId}&scope=bot&permissions=${permissions}`;
}

/** Adds the commands to a member's own account, if the application allows that. */
function userInstallLink(application: APIApplication): string | null {
  if (!supportsUserInstalls(application)) return null;
  return `${AUTHORIZE}?client_id=${application.id}&integration_type=1&scope=applications.commands`;
}

export function supportsUserInstalls({ integration_types_config: installs }: APIApplication): boolean {
  return installs?.[Install.UserInstall] !== undefined;
}

export function supportsServerInstalls({ integration_types_config: installs }: APIApplication): boolean {
  return !installs || installs[Install.GuildInstall] !== undefined;
}

/** What the Add App button on the bot's profile gives a server. A private application cannot have the button. */
export function addAppGives(application: APIApplication): 'nothing' | 'commands' | 'too-little' | 'all' {
  const params = serverParams(application);
  if (!params) return 'nothing';
  if (!params.scopes.includes(OAuth2Scopes.Bot)) return 'commands';
  const asked = BigInt(params.permissions);
  return asked & Permission.Administrator || (asked & BOT_PERMISSIONS) === BOT_PERMISSIONS ? 'all' : 'too-little';
}

export function isOpenToInstalls(application: APIApplication): boolean {
  const buttonWorks = !application.bot_public || addAppGives(application) === 'all';
  return buttonWorks && supportsServerInstalls(application) && supportsUserInstalls(application);
}

/** Allows both kinds of install, and has Add App bring the bot with its permissions, beside any that it asked for. */
export async function allowInstalls(rest: REST, application: APIApplication): Promise<APIApplication> {
  const before = serverParams(application);
  const toServer = {
    scopes: [OAuth2Scopes.ApplicationsCommands, OAuth2Scopes.Bot],
    permissions: String(BigInt(before?.permissions ?? 0) | BOT_PERMISSIONS),
  };
  const toUser = { scopes: [OAuth2Scopes.ApplicationsCommands], permissions: '0' };
  const button = (params: object): object => (application.bot_public ? { oauth2_install_params: params } : {});
  const integration_types_config = { [Install.GuildInstall]: button(toServer), [Install.UserInstall]: button(toUser) };
  await rest.patch(Routes.currentApplication(), { body: { integration_types_config } });
  return fetchApplication(rest);
}

function serverParams({ integration_types_config, install_params }: APIApplication): APIApplication['install_params'] {
  return integration_types_config?.[Install.GuildInstall]?.oauth2_install_params ?? install_params;
}

/** Each link has a line to itself, so that a terminal lets it be clicked or copied whole. */
export function invitation(application: APIApplication, guildId: string | null): string {
  const toServer = `Add it to a server:\n${inviteLink(application.id)}`;
  // Commands that are registered in one server appear nowhere else.
  const link = guildId ? null : userInstallLink(application);
  return link ? `${toServer}\nOr add it to your own apps, to play in any chat:\n${link}` : toServer;
}
