import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf } from '../../shared/basics/refusal.ts';
import { HostProblem } from '../problem.ts';

/** Resolves with the port, which is a free one if 0 was asked for. `option` is the one that names it. */
export async function listen(server: Server, host: string, port: number, option = '--port'): Promise<number> {
  try {
    await once(server.listen({ host, port, backlog: 4096 }), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      throw new HostProblem(`Port ${port} is in use: choose another with ${option}.`);
    if (code === 'EACCES')
      throw new HostProblem(`You may not use port ${port}: choose another with ${option}.`);
    throw new HostProblem(`Can't listen on ${host} (${messageOf(error)}): check --host.`);
  }
}
