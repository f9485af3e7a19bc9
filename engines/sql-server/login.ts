import { UsageFailure } from '../../spec/failure.ts';
import type { Connection } from '../../spec/scan/connection.ts';
import { loadDriver } from '../load-driver.ts';

/** The `authentication` of tedious. */
export interface Login {
  readonly type: string;
  readonly options: object;
}

interface AzureIdentity {
  InteractiveBrowserCredential: new (options: object) => object;
}

/** Undefined for single sign-on. Entra ID is asked only where the settings name it. */
export function loginOf({ user, password, options }: Connection): Login | undefined {
  const { clientid: clientId, tenantid: tenantId } = options;
  const method = options.authentication?.replaceAll(' ', '').toLowerCase() || 'sqlpassword';
  switch (method) {
    case 'sqlpassword':
    case 'notspecified':
      return user ? byPassword(user, password, options.domain) : undefined;
    case 'activedirectoryinteractive': {
      const identity = loadDriver<AzureIdentity>({
        name: '@azure/identity',
        version: '4',
        source: 'Entra ID',
      });
      const loginHint = user || undefined;
      const credential = new identity.InteractiveBrowserCredential({
        clientId,
        tenantId,
        loginHint,
      });
      return { type: 'token-credential', options: { credential } };
    }
    case 'activedirectorypassword':
      return entra('password', {
        userName: user,
        password,
        tenantId: tenantId ?? 'organizations',
        clientId: needed(clientId, 'clientId'),
      });
    case 'activedirectoryserviceprincipal':
      return entra('service-principal-secret', {
        clientId: user,
        clientSecret: password,
        tenantId: needed(tenantId, 'tenantId'),
      });
    case 'activedirectoryaccesstoken':
      return entra('access-token', { token: password });
    case 'activedirectorymanagedidentity':
    case 'activedirectorymsi':
      return entra('msi-vm', { clientId: user || clientId });
    case 'activedirectorydefault':
      return entra('default', { clientId });
    default:
      throw new UsageFailure(
        'authentication in SERVER_LOCATION must be SqlPassword, or ActiveDirectory followed by ' +
          'Interactive, Password, ServicePrincipal, AccessToken, ManagedIdentity or Default.',
      );
  }
}

function byPassword(user: string, password: string, givenDomain?: string): Login {
  const [, domain = givenDomain, userName = user] = /^([^/\\]+)[/\\](.+)$/.exec(user) ?? [];
  return { type: domain ? 'ntlm' : 'default', options: { userName, password, domain } };
}

function entra(type: string, options: object): Login {
  return { type: `azure-active-directory-${type}`, options };
}

function needed(value: string | undefined, key: string): string {
  if (value) return value;
  throw new UsageFailure(`This Entra ID login needs ;${key}=… at the end of SERVER_LOCATION.`);
}
