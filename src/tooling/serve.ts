#!/usr/bin/env node
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import open from 'open';
import sirv from 'sirv';

const USAGE = 'Usage: kappa-calculator [--port NUMBER] [--no-open]';

/** Fixed, so that links and bookmarks work from one run to the next. */
const USUAL_PORT = 1960;

const SITE = fileURLToPath(new URL('../dist', import.meta.url));

/** An asset's name changes with its content. Anything else is fetched anew, so that an upgrade shows at once. */
function setCaching(response: ServerResponse, path: string): void {
  response.setHeader(
    'Cache-Control',
    path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
  );
}

function fail(message: string): never {
  console.error(`${message}\n${USAGE}`);
  process.exit(1);
}

function start(): void {
  const { values } = parseArgs({
    options: {
      port: { type: 'string' },
      'no-open': { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(USAGE);
  const server = createServer(sirv(SITE, { setHeaders: setCaching }));
  server.on('error', (error: NodeJS.ErrnoException) =>
    error.code === 'EADDRINUSE' && !values.port ? server.listen(0, '127.0.0.1') : fail(error.message),
  );
  server.on('listening', () => {
    const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    console.log(`Kappa calculator is at ${address} (Ctrl+C stops it)`);
    if (!values['no-open']) open(address).catch(() => console.log('Open that address in your browser.'));
  });
  server.listen(Number(values.port ?? USUAL_PORT), '127.0.0.1');
}

try {
  start();
} catch (error) {
  fail((error as Error).message);
}
