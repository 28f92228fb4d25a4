import { closeSync, copyFileSync, existsSync, openSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { serveFlags } from '../../server/commands/flags';
import { oneLine, ringleader, serve, serving } from './testing/command';
import { begin, classOf, scratchFolder, testServer } from './testing/harness';

describe('ringleader serve', () => {
  it.each(['SIGTERM', 'SIGHUP'])(
    'ends on %s with all in one file, having logged only JSON',
    async (signal) => {
      const data = scratchFolder();
      const server = await serving(data);
      const room = await classOf(server, 3);
      const mover = await begin(room);
      await mover.move(mover.turn);
      server.child.kill(signal);
      const { code, stderr } = await server.ended;
      expect(code).toBe(0);
      expect(
        stderr
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line)),
      ).toMatchObject([
        { level: 'info', msg: 'room opened', room: room.code },
        { level: 'info', msg: 'stopped' },
      ]);
      const copied = scratchFolder();
      copyFileSync(join(data, 'ringleader.db'), join(copied, 'ringleader.db'));
      const again = await testServer({ data: copied });
      const run = await again.request(`/api/rooms/${room.code}/runs/${mover.task.id}`, room);
      expect((await run.json()).steps).toHaveLength(1);
    },
  );

  it('exits with status 1 if the database’s thread dies, and has lost nothing', async () => {
    const data = scratchFolder();
    const nodeFlags = ['--import', './e2e/server/testing/mortal-thread.js'];
    const server = await serving(data, { nodeFlags });
    const { code, teacher } = await classOf(server, 1);
    server.child.kill('SIGUSR2');
    expect(await server.ended).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("ringleader: the database's thread has died"),
    });
    expect(teacher.ended).toBeUndefined();
    expect((await (await testServer({ data })).request(`/api/rooms/${code}`)).status).toBe(200);
  });

  it('says that its data folder is new, and ends though its log can’t be written', async () => {
    const data = scratchFolder();
    // Writes to it fail, as they do to a terminal that has been closed.
    const stderr = openSync('package.json', 'r');
    const first = await serving(data, { stderr });
    closeSync(stderr);
    first.child.kill('SIGHUP');
    expect(await first.ended).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('This data folder is new'),
    });
    expect((await testServer({ data })).news().isNew).toBe(false);
  });

  it('shuts out a second server but not a backup, and leaves no lock after kill -9', async () => {
    const [data, restored] = [scratchFolder(), scratchFolder()];
    const first = await serving(data);
    const { code } = await classOf(first, 1);
    expect(await serve(data).ended).toEqual(oneLine('another server is using the data folder'));
    const backup = await ringleader('backup', join(restored, 'ringleader.db'), '--data', data)
      .ended;
    expect(backup.code).toBe(0);
    first.child.kill('SIGKILL');
    await first.ended;
    for (const folder of [data, restored]) {
      const server = await testServer({ data: folder });
      expect((await server.request(`/api/rooms/${code}`)).status).toBe(200);
    }
  });

  it('says in one line that the port is in use', async () => {
    const { port } = await testServer();
    expect(await serve(scratchFolder(), { port }).ended).toEqual(
      oneLine(`port ${port} is already in use`),
    );
  });

  it('says in one line that the data folder cannot be written', async () => {
    const file = join(scratchFolder(), 'a-file');
    writeFileSync(file, '');
    expect(await serve(join(file, 'data')).ended).toEqual(
      oneLine('cannot write to the data folder'),
    );
  });
});

describe('ringleader backup', () => {
  it('makes nothing of a folder that holds no rooms', async () => {
    const data = scratchFolder();
    const file = join(scratchFolder(), 'copy.db');
    expect(await ringleader('backup', file, '--data', data).ended).toEqual(oneLine('there is no'));
    expect([readdirSync(data), existsSync(file)]).toEqual([[], false]);
  });
});

describe('flags', () => {
  afterEach(() => void vi.unstubAllEnvs());

  function parse(env, ...args) {
    for (const [name, value] of Object.entries({ PORT: '', ...env })) vi.stubEnv(name, value);
    const command = new Command().exitOverride().configureOutput({ writeErr: () => undefined });
    for (const flag of serveFlags()) command.addOption(flag);
    return command.parse(args, { from: 'user' }).opts();
  }

  it.each([
    [{}, [], { port: 3000, host: '0.0.0.0', data: 'ringleader-data', trustProxy: 0 }],
    [{ PORT: '81', RINGLEADER_PORT: '' }, [], { port: 81 }],
    [{ PORT: '81', RINGLEADER_PORT: '82' }, [], { port: 82 }],
    [{ RINGLEADER_PORT: '82' }, ['--port', '83'], { port: 83 }],
    [{}, ['--anyone-can-host'], { anyoneCanHost: true }],
    [{ RINGLEADER_ANYONE_CAN_HOST: 'False' }, [], { anyoneCanHost: false }],
    [{}, ['--trust-proxy'], { trustProxy: 1 }],
    [{ RINGLEADER_TRUST_PROXY: 'false' }, [], { trustProxy: 0 }],
    [
      { RINGLEADER_TRUST_PROXY: '2', RINGLEADER_EXPIRY_DAYS: '0.5' },
      [],
      { trustProxy: 2, expiryDays: 0.5 },
    ],
    [{ RINGLEADER_HOST_KEY: 'key', RINGLEADER_DATA: '/srv' }, [], { hostKey: 'key', data: '/srv' }],
  ])('reads %j and %j', (env, args, expected) =>
    expect(parse(env, ...args)).toMatchObject(expected),
  );

  it('ends the public URL with a slash', () => {
    const { publicUrl } = parse({ RINGLEADER_PUBLIC_URL: 'https://example.edu/game' });
    expect(publicUrl.href).toBe('https://example.edu/game/');
  });

  it.each([
    ['--port', '70000'],
    ['--port', ''],
    ['--public-url', 'example.edu:3000'],
    ['--host-key', ''],
    ['--expiry-days', '0'],
    ['--log-level', 'loud'],
  ])('refuses %s %j', (...args) => expect(() => parse({}, ...args)).toThrow(args[0]));
});
