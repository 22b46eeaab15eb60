import { createServer } from 'node:http';
import sirv from 'sirv';

/** A sub-path, since the built page must work from any. */
const BASE = '/tools/kappa/';

export const siteAddress = (port) => `http://127.0.0.1:${port}${BASE}`;

/** Serves the built page, from `dist` or the folder named by DIST, as a plain static host would. */
export async function serveSite(port) {
  const files = sirv(process.env.DIST ?? 'dist', { dev: true });
  const server = createServer((request, response) => {
    request.url = request.url.startsWith(BASE) ? request.url.slice(BASE.length - 1) : '/outside-the-site';
    files(request, response);
  });
  await new Promise((resolve) => server.listen(port, '127.0.0.1', resolve));
  return { address: siteAddress(server.address().port), close: () => server.close().closeAllConnections() };
}
