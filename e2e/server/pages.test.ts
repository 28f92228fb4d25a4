import { describe, expect, it } from 'vitest';
import { SCRIPT, testServer } from './testing/harness';

describe('the pages', () => {
  it.each(['/', '/join/KMTR7', '/teach/KMTR7', '/projector/KMTR7', '/run', '/explore/lab/backoff'])(
    'gives %s the app, with its base and build',
    async (path) => {
      const response = await (await testServer()).request(path);
      expect(response.status).toBe(200);
      expect(response.headers.get('cache-control')).toBe('no-cache');
      const html = await response.text();
      expect(html).toContain('<base href="/"');
      expect(html).toMatch(/<meta name="build" content="\w{16}"/);
    },
  );

  it('works on plain http, and sends no referrer', async () => {
    const { headers } = await (await testServer()).request('/');
    expect(headers.get('content-security-policy')).toContain("default-src 'self'");
    expect(headers.get('content-security-policy')).not.toContain('upgrade-insecure-requests');
    expect(headers.get('strict-transport-security')).toBeNull();
    expect(headers.get('referrer-policy')).toBe('no-referrer');
  });

  it.each([
    ['gzip, deflate', 'gzip'],
    ['gzip, deflate, br', 'br'],
    ['identity', null],
  ])('answers a browser that accepts %s with %s, to keep for ever', async (accepted, encoding) => {
    const server = await testServer();
    const headers = { 'accept-encoding': accepted };
    const response = await server.request('/assets/index-abc123.js', { headers });
    expect(response.headers.get('content-encoding')).toBe(encoding);
    expect(response.headers.get('content-type')).toContain('javascript');
    expect(response.headers.get('cache-control')).toContain('immutable');
    expect(await response.text()).toBe(SCRIPT);
  });

  it.each([
    ['/explore', '*'],
    ['/explore?algorithm=ring', '*'],
    ['/explore/learn/bully', '*'],
    ['/', "'self'"],
    ['/explorer', "'self'"],
    ['/teach/KMTR7?/explore', "'self'"],
  ])('lets %s be framed by %s', async (path, who) => {
    const { headers } = await (await testServer()).request(path);
    expect(headers.get('content-security-policy').split(';')).toContain(`frame-ancestors ${who}`);
  });

  it('does not send an unchanged page again', async () => {
    const server = await testServer();
    const etag = (await server.request('/')).headers.get('etag');
    const headers = { 'if-none-match': etag, 'cache-control': 'max-age=0' };
    expect((await server.request('/', { headers })).status).toBe(304);
  });

  it.each(['/assets/index-older.js', '/assets/..%2f..%2fpackage.json', '/nowhere', '/api/nothing'])(
    'has no %s',
    async (path) => expect((await (await testServer()).request(path)).status).toBe(404),
  );

  it.each(['/cs/game/join/KMTR7', '/join/KMTR7'])('under a sub-path, serves %s', async (path) => {
    const server = await testServer({ publicUrl: new URL('https://example.edu/cs/game/') });
    const response = await server.request(path);
    expect(response.status).toBe(200);
    expect(await response.text()).toContain('<base href="/cs/game/"');
  });
});
