import { percentDecode } from '../encoding/index.ts';
import { serializeUrl, type ParsedUrl } from '../url/index.ts';
import { addressesOf, listed, listFacts } from './facts.ts';
import type { Glossary, Recogniser } from './types.ts';

export const glossary = {
  database: 'dbname database databaseName',
  server: 'host serverName',
  user: 'user username',
  password: 'password',
  encryption: 'sslmode ssl-mode ssl tls useSSL encrypt',
  unverified: 'trustServerCertificate tlsInsecure tlsAllowInvalidCertificates',
  'replica-set': 'replicaSet',
  'auth-source': 'authSource',
  timeout: 'connect_timeout connectTimeout connectTimeoutMS loginTimeout',
  client: 'application_name ApplicationName applicationName appName',
} satisfies Glossary;

/** With a driver or a variant after it, as in `postgresql+psycopg` and `mongodb+srv`. */
const SCHEME =
  /^(?:jdbc|postgres(?:ql)?|mysqlx?|mariadb|mongodb|rediss?|valkeys?|sqlserver|mssql|oracle|sqlite3?|cockroachdb|clickhouse|cassandra|couchbases?|neo4j)(?:[+:]|$)/;
/** Oracle's `(HOST=db)(PORT=1521)`, which MySQL has too. */
const DESCRIBED_HOST = /\(\s*host\s*=\s*([^\s(),]+)\s*\)(?:\s*\(\s*port\s*=\s*(\d+))?/gi;
/** What follows `//`, or Oracle's `@`: hosts with their ports, then a name. */
const LOCATION = /^((?:[\w.%\\\x80-\uffff,-]|\[[\da-f:.]+\]|:(?=\d))*)(?:[/:]([^;:]*)|;|$)/i;
/** SQL Server's `optional` is its `false`. */
const SWITCHED_OFF = /^(?:false|disabled?|no|optional|0)$/i;
/** This machine: no host, a socket's path, or a loopback name with its instance and port. */
const LOCAL = /^(?:\/[^,]*|(?:localhost|127\.[\d.]+|\[::1\]|)(?:\\\w+)?(?::\d+)?)$/i;

/** Goes by the text, since a JDBC string is one opaque path to the standard. */
function locationOf(url: ParsedUrl): { hosts: string; name?: string } {
  const address = serializeUrl({ ...url, username: '', password: '', query: null, fragment: null });
  const described = Array.from(address.matchAll(DESCRIBED_HOST), ([, host, port]) =>
    port ? `${host}:${port}` : host!,
  );
  if (described[0]) return { hosts: listed(described) };
  // Settings may hold a password, and so may all that stands before an `@`.
  const place = address.replace(/[;:]\w+=.*/, '');
  const start = place.includes('@') ? place.lastIndexOf('@') + 1 : place.indexOf('//');
  const [, hosts = '', name] = (start >= 0 && LOCATION.exec(place.slice(start).replace(/^(?:tcps?:)?\/\//, ''))) || [];
  return { hosts: listed(percentDecode(hosts).split(',')), name: name && percentDecode(name) };
}

export const database: Recogniser = (url, { get, getAny, span }) => {
  if (!SCHEME.test(url.scheme)) return undefined;
  const location = locationOf(url);
  const hosts = location.hosts || (getAny(glossary.server) ?? '');
  const hostsLabel = hosts.includes(',') ? 'hosts' : 'host';
  const off = glossary.encryption.split(' ').find((key) => SWITCHED_OFF.test(get(key)));
  return {
    code: 'database',
    title: { key: 'purpose.database', values: { system: /^(?:jdbc:)?(\w*)/.exec(serializeUrl(url))![1]! } },
    facts: listFacts({ [hostsLabel]: hosts, database: location.name || getAny(glossary.database) }),
    addresses: addressesOf(hosts.split(', ')),
    partLabels: {
      ...(location.hosts.includes(',') && { host: 'fact.hosts' }),
      ...(url.host && { path: 'fact.database' }),
    },
    glossary,
    findings: off && !LOCAL.test(hosts) ? [{ code: 'database-unencrypted', severity: 'info', span: span(off) }] : [],
  };
};
