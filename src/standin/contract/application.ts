import { z } from 'zod';

const installParams = z.strictObject({
  scopes: z.array(z.enum(['bot', 'applications.commands'])).min(1),
  permissions: z.string().regex(/^\d+$/, 'Not a bit set'),
});
const install = z.strictObject({ oauth2_install_params: installParams.nullish() });

/** The body of `PATCH /applications/@me`. Install type 0 is to a server, and 1 to a user. */
export const applicationBody = z.strictObject({
  description: z.string().max(400).optional(),
  install_params: installParams.nullish(),
  integration_types_config: z
    .strictObject({
      0: install.optional(),
      1: install
        .refine((given) => !given.oauth2_install_params?.scopes.includes('bot'), 'A user cannot install a bot')
        .optional(),
    })
    .refine((given) => given[0] || given[1], 'At least one install type is needed')
    .optional(),
  interactions_endpoint_url: z.url({ protocol: /^https$/ }).nullish(),
});

/** What its owner sets in the developer portal. The last two cannot be set through the API. */
export type Application = z.infer<typeof applicationBody> & { bot_public: boolean; bot_require_code_grant: boolean };

/** A new application's install link adds its commands to a server, but no bot member. */
export function newApplication(userInstalls: boolean): Application {
  const commandsOnly = installParams.parse({ scopes: ['applications.commands'], permissions: '0' });
  const config = { oauth2_install_params: commandsOnly };
  return {
    description: '',
    bot_public: true,
    bot_require_code_grant: false,
    install_params: commandsOnly,
    integration_types_config: userInstalls ? { 0: config, 1: config } : { 0: config },
    interactions_endpoint_url: null,
  };
}

export const installTypes = (application: Application): (0 | 1)[] =>
  ([0, 1] as const).filter((type) => application.integration_types_config?.[type]);
