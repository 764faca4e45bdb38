import { tryGit } from './run.js';

/** Where a browser finds origin, such as `https://host/owner/name`. Never holds credentials. */
export async function webUrlOf(root: string): Promise<string | null> {
  const remote = (await tryGit(root, ['config', '--get', 'remote.origin.url'])) ?? '';
  // Git's short form for ssh, user@host:path, is no URL.
  const address = remote.replace(/^([\w.-]+@[\w.-]+):\/?/, 'ssh://$1/');
  if (!URL.canParse(address)) return null;
  const { protocol, host, hostname, pathname } = new URL(address);
  const path = pathname.replace(/(\.git)?\/*$/, '');
  if (protocol === 'https:') return `https://${host}${path}`;
  return protocol === 'ssh:' ? `https://${hostname}${path}` : null;
}
