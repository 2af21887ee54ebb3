import type { IncomingMessage } from 'node:http';

const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d{1,5})?$/i;

/**
 * Any web page can make a browser call a loopback port. A foreign Host gives away a rebound DNS name, and a foreign
 * Origin another site's script or form. The port may be any, since a tunnel or a container may have changed it.
 */
export function isOurs({ method, headers: { host = '', origin, upgrade } }: IncomingMessage): boolean {
  if (!LOOPBACK_HOST.test(host)) return false;
  if (origin === undefined) return (method === 'GET' || method === 'HEAD') && upgrade === undefined;
  return origin === `http://${host.toLowerCase()}`;
}

export const SAFETY_HEADERS = {
  'content-security-policy': [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
  ].join('; '),
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
};
