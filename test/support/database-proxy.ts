import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { TLSSocket } from 'node:tls';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './folders.ts';

/** The network between the bot and the test's PostgreSQL. With a certificate, it also does the server's TLS. */
export async function proxyTo(url, certificate) {
  const links = [];
  const sockets = [];
  const keep = (socket) => {
    sockets.push(socket.on('error', () => {}));
    return socket;
  };
  const server = createServer(async (plain) => {
    let near = keep(plain);
    if (certificate) {
      await once(plain, 'data');
      plain.write('S');
      near = keep(new TLSSocket(plain, { isServer: true, ...certificate }));
    }
    const far = keep(connect(Number(new URL(url).port), '127.0.0.1'));
    const link = { queries: true, answers: true };
    links.push(link);
    near.on('data', (bytes) => link.queries && far.write(bytes)).on('end', () => link.queries && far.end());
    far.on('data', (bytes) => link.answers && near.write(bytes)).on('end', () => link.answers && near.end());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return {
    url: Object.assign(new URL(url), { hostname: 'localhost', port: server.address().port }).href,
    /** The connections that are open go quiet, and are never closed. New ones work. */
    silence({ queries = false } = {}) {
      for (const link of links) Object.assign(link, { queries, answers: false });
    },
  };
}

/** A certificate for localhost, from an authority that nobody trusts. */
export function privateCertificate() {
  const cwd = scratchFolder();
  const issue = (name, more) =>
    execFileSync(
      'openssl',
      `req -x509 -newkey rsa:2048 -nodes -subj /CN=${name} -keyout ${name}.key -out ${name}.pem ${more}`
        .trim()
        .split(' '),
      { cwd, stdio: 'ignore' },
    );
  issue('ca', '');
  issue('localhost', '-CA ca.pem -CAkey ca.key -addext subjectAltName=DNS:localhost');
  const [key, cert] = ['key', 'pem'].map((ending) => readFileSync(join(cwd, `localhost.${ending}`)));
  return { certificate: { key, cert }, authority: join(cwd, 'ca.pem') };
}
