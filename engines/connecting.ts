import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Failure } from '../spec/failure.ts';
import type { Connection } from '../spec/scan/connection.ts';
import { errorCode } from './error-code.ts';

export const CONNECT_TIMEOUT_MS = 15_000;
/** After this much silence the system starts to ask whether the server is still there. */
export const KEEP_ALIVE_MS = 10_000;

const UNTRUSTED =
  /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)|self.signed|unable to (verify|get)|unknown authority/;

/** The private authority's certificates as PEM text, if one is named. */
export function readAuthority({ tls }: Pick<Connection, 'tls'>): string | undefined {
  if (tls === false || !tls.caFile) return undefined;
  try {
    const bytes = readFileSync(tls.caFile);
    const first = new X509Certificate(bytes).toString();
    return bytes.includes('-----BEGIN') ? bytes.toString() : first;
  } catch {
    throw new Failure(`${tls.caFile} cannot be read as a certificate. Check TLS_CA_FILE.`);
  }
}

export function hasNoTls({ address }: Pick<Connection, 'address'>): Failure {
  return new Failure(
    `The server at ${address} does not offer TLS. Turn TLS on there, or set ` +
      'ALLOW_UNENCRYPTED = yes (--allow-unencrypted) to connect without it.',
  );
}

/** The sentence for an error of the network or of TLS, and undefined for any other. */
export function unreachable(
  error: unknown,
  { address, host }: Pick<Connection, 'address' | 'host'>,
): Failure | undefined {
  const text = `${errorCode(error)} ${error instanceof Error ? error.message : ''}`;
  const sentences: readonly (readonly [RegExp, string])[] = [
    [
      /ENOTFOUND|EAI_AGAIN|no such host/,
      `The host ${host} is not known. Check its name in SERVER_LOCATION.`,
    ],
    [
      /ECONNREFUSED/,
      `Nothing listens at ${address}. Check the host and the port, and that the server runs.`,
    ],
    [
      /ETIMED?OUT|E(HOST|NET)UNREACH|timeout expired|timed out|i\/o timeout/,
      `The server at ${address} does not answer. Check the host, the port and any firewall or VPN.`,
    ],
    [
      UNTRUSTED,
      `The certificate of ${address} is not signed by an authority that Warren trusts. ` +
        "Name the authority's PEM file in TLS_CA_FILE.",
    ],
    [
      /ALTNAME|(does not match|not present in) certificate|certificate is valid for/,
      `The certificate of ${address} is for another host. Use the name that it was made for.`,
    ],
    [/CERT_HAS_EXPIRED|certificate has expired/, `The certificate of ${address} has expired.`],
  ];
  const [, sentence] = sentences.find(([pattern]) => pattern.test(text)) ?? [];
  return sentence ? new Failure(sentence) : undefined;
}
