import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { freePort } from '../support/service';
import { SocketStudent } from '../support/socket-client';
import { until } from '../support/until';
import { socketIo } from '../support/wire';
import { requireProgram } from '../../scripts/programs';
import { SERVER_LIMITS } from '../../server/limits';
import {
  classOf,
  closedAfterTest,
  playRound,
  SCRIPT,
  scratchFolder,
  testServer,
} from './testing/harness';

const INSTALL_TIMEOUT_MS = 30 * 60_000;
let nginx;
beforeAll(() => void (nginx = requireProgram('nginx')), INSTALL_TIMEOUT_MS);

/** Runs nginx with the very `location` block that the manual gives. */
async function behindNginx(upstreamPath) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/ringleader`;
  const server = await testServer({
    publicUrl: new URL(`${url}/`),
    trustProxy: 1,
    anyoneCanHost: true,
  });
  const [, location] = /```nginx\n([^`]+)```/.exec(readFileSync('docs/hosting.md', 'utf8'));
  const folder = scratchFolder();
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http {
      access_log access.log;
      ${temporary.map((name) => `${name}_temp_path ${name};`).join('\n')}
      server {
        listen 127.0.0.1:${port};
        ${location.replace('http://127.0.0.1:3000', server.url + upstreamPath)}
      }
    }`,
  );
  const child = spawn(nginx, ['-p', folder, '-c', 'nginx.conf'], { stdio: 'inherit' });
  const closed = once(child, 'close');
  onTestFinished(async () => void (child.kill(), await closed));
  await until('nginx answers', async () => {
    expect(child.exitCode).toBeNull();
    return (await fetch(`${url}/healthz`).catch(() => undefined))?.ok;
  });
  return { url, accessLog: () => readFileSync(join(folder, 'access.log'), 'utf8') };
}

describe('behind nginx, under a sub-path', () => {
  it.each([
    ['keeps', ''],
    ['strips', '/'],
  ])('that it %s, a class plays over WebSockets and polling', async (_, upstreamPath) => {
    const proxy = await behindNginx(upstreamPath);
    const room = await classOf(proxy, 2);
    const { joinUrl, teacherUrl } = room.teacher.links;
    expect([joinUrl, room.teacher.view.joinUrl]).toEqual(
      Array(2).fill(`${proxy.url}/join/${room.code}`),
    );
    expect(teacherUrl).toBe(`${proxy.url}/teach/${room.code}#${room.token}`);
    expect(await (await fetch(joinUrl)).text()).toContain('<base href="/ringleader/"');
    expect((await fetch(proxy.url)).url).toBe(`${proxy.url}/`);
    expect(await (await fetch(`${proxy.url}/assets/index-abc123.js`)).text()).toBe(SCRIPT);

    const polling = new SocketStudent(room.teacher, 'Ana', { dial: socketIo('polling') });
    room.students.push(await closedAfterTest(polling).join());
    const { tables } = await playRound(room);
    expect(tables[0].outcome).toBe('elected');
    expect((await room.teacher.runFile(tables[0].run)).steps).toHaveLength(tables[0].moves);

    expect(proxy.accessLog()).toContain('transport=polling');
    for (const { destination } of [room.teacher, ...room.students]) {
      expect(proxy.accessLog()).not.toContain(destination.credentials.token);
    }
  });

  it('a guesser gains nothing by forging addresses', async () => {
    const { url } = await behindNginx('');
    const guess = async (index) => {
      const headers = { 'x-forwarded-for': `2001:db8::${index}` };
      return (await fetch(`${url}/api/rooms/AAAAA`, { headers })).status;
    };
    const statuses = new Set();
    for (let index = 0; index <= 2 * SERVER_LIMITS.wrongCodesPerAddressPerMinute; index++) {
      if (statuses.add(await guess(index)).has(429)) break;
    }
    expect([...statuses]).toEqual([404, 429]);
  });
});
