// The guards on what needs no token.
import { refuseField } from '../../shared/basics/refusal.ts';
import type { Services } from '../graphql/context.ts';
import { requireOwnSite, type Caller } from '../http/caller.ts';
import { sameSecret } from './secrets.ts';

export async function admit(services: Services, caller: Caller, rate: 'create' | 'join'): Promise<void> {
  requireOwnSite(caller, services.settings);
  await services.rates.spend(rate, caller.address);
}

/** For a new session, whether it is created or imported. */
export async function admitCreator(
  services: Services,
  caller: Caller,
  hostKey?: string | null,
): Promise<void> {
  await admit(services, caller, 'create');
  const expected = services.settings.hostKey;
  if (expected && !sameSecret(hostKey?.trim() ?? '', expected.trim()))
    refuseField('hostKey', 'FORBIDDEN', 'this server needs the right one. Ask the host for it');
}
