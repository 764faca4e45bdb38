// The blob storage behind the cache and artifacts.
import { NOT_FOUND, type Route, type State } from './model.js';

type Container = 'cache' | 'artifacts';

export function newBlob(state: State, container: Container): string {
  return `/account/${container}/${state.nextId()}`;
}

export function signedUrl(state: State, blob: string): string {
  return `${state.url}${blob}?sig=signature`;
}

export const blobRoutes: Route[] = (['cache', 'artifacts'] as const).flatMap((service): Route[] => {
  const common = { service, path: new RegExp(`^/account/${service}/\\d+$`), anonymous: true };
  return [
    {
      ...common,
      method: 'PUT',
      reply({ url: { pathname, searchParams }, body }, { blobs }) {
        const step = searchParams.get('comp');
        if (step === 'block') {
          blobs.set(`${pathname}#${searchParams.get('blockid')}`, body);
        } else if (step === 'blocklist') {
          const ids = [...body.toString().matchAll(/<Latest>(.*?)<\/Latest>/g)];
          blobs.set(pathname, Buffer.concat(ids.map(([, id]) => blobs.get(`${pathname}#${id}`)!)));
        } else {
          blobs.set(pathname, body);
        }
        return { status: 201 };
      },
    },
    {
      ...common,
      method: 'GET',
      reply({ url }, { blobs }) {
        const body = blobs.get(url.pathname);
        return body ? { body, headers: { 'content-type': 'application/zip' } } : NOT_FOUND;
      },
    },
  ];
});
