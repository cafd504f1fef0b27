import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

/** A server on this machine that answers everything with 404, and counts who comes. */
export async function listenOnLoopback() {
  const visits = { connections: 0 };
  const server = createServer((_request, response) => response.writeHead(404).end());
  server.on('connection', () => visits.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address();
  return { port, url: `http://127.0.0.1:${port}/`, visits };
}
