import { describe, expect, it, vi } from 'vitest';
import { lanAddresses } from './lan';
import { greeting } from './commands/greeting';
import { Site } from './site';

vi.mock('node:os', async (original) => ({
  ...(await original()),
  networkInterfaces: () => ({
    lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
    docker0: [{ address: '172.17.0.1', family: 'IPv4', internal: false }],
    wlan0: [
      { address: 'fe80::1', family: 'IPv6', internal: false },
      { address: '192.168.1.20', family: 'IPv4', internal: false },
    ],
  }),
}));

const request = (headers) => ({ headers, socket: { remoteAddress: '10.0.0.1' } });
const site = (options = {}) => new Site({ host: '0.0.0.0', trustProxy: 0, ...options });

it.each([
  ['127.0.0.1', '127.0.0.1', true],
  ['::ffff:127.0.0.1', '::ffff:127.0.1.1', true],
  ['::1', '::1', true],
  ['192.168.1.20', '192.168.1.20', true],
  ['192.168.1.21', '192.168.1.20', false],
  ['172.17.0.1', '172.17.0.2', false],
  [undefined, undefined, false],
])('a request from %s to %s is from the own computer: %s', (remoteAddress, localAddress, own) => {
  const asked = { headers: { host: 'localhost' }, socket: { remoteAddress, localAddress } };
  expect(site().isOwnComputer(asked)).toBe(own);
});

describe('links', () => {
  it.each(['localhost:3000', '127.0.0.1:3000', '[::1]:3000', '0.0.0.0:3000'])(
    'send phones to the LAN when the teacher is at %s',
    (host) => {
      const links = site().links(request({ host }), 'KMTR7', 'secret');
      expect(links.joinUrl).toBe('http://192.168.1.20:3000/join/KMTR7');
      expect(links.teacherUrl).toBe(`http://${host}/teach/KMTR7#secret`);
      expect(links.projectorUrl).not.toContain('secret');
    },
  );

  it.each([
    [{}, 'localhost:1', ['192.168.1.20:1 wlan0', '172.17.0.1:1 docker0']],
    [{}, '172.17.0.1:1', ['172.17.0.1:1 docker0', '192.168.1.20:1 wlan0']],
    [{ publicUrl: new URL('http://172.17.0.1:2/') }, 'localhost:1', ['172.17.0.1:2 ']],
  ])('offer, with %j and a teacher at %s, %j', (options, host, offered) => {
    const links = site(options).joinLinks(request({ host }), 'KMTR7');
    expect(links.map(({ url, adapter = '' }) => `${new URL(url).host} ${adapter}`)).toEqual(
      offered,
    );
  });

  it('keep a name that the teacher used', () => {
    const joinUrl = site().links(request({ host: 'lab.example:81' }), 'KMTR7', 'secret').joinUrl;
    expect(joinUrl).toBe('http://lab.example:81/join/KMTR7');
  });

  it('name no address that the server does not listen on', () => {
    const joinUrl = site({ host: '127.0.0.1' }).links(
      request({ host: 'localhost:1' }),
      'KMTR7',
      'secret',
    ).joinUrl;
    expect(joinUrl).toBe('http://localhost:1/join/KMTR7');
  });

  it('are printed for phones at start-up, the real network first', () => {
    const flags = { host: '0.0.0.0', data: 'data', expiryDays: 7 };
    expect(greeting(flags, 3000, lanAddresses(flags.host), { inGrace: [] })).toMatch(
      /For phones: +http:\/\/192\.168\.1\.20:3000/,
    );
  });
});

it.each([
  ['Ethernet 2', '192.168.56.1'],
  ['NordLynx', '10.5.0.2'],
  ['bridge100', '192.168.64.1'],
  ['vEthernet (WSL)', '172.29.16.1'],
  ['Some tunnel', '10.8.0.6', '00:00:00:00:00:00'],
  ['Ethernet 3', '169.254.7.7'],
])('%s at %s comes after the real network', (name, address, mac = '3c:22:fb:00:00:01') => {
  const at = (address, mac) => [{ address, mac, family: 'IPv4', internal: false }];
  for (const real of ['Wi-Fi', 'Ethernet']) {
    const interfaces = { [name]: at(address, mac), [real]: at('10.1.2.3', 'a4:83:e7:00:00:02') };
    expect(lanAddresses('0.0.0.0', interfaces).map(({ adapter }) => adapter)).toEqual([real, name]);
  }
});

describe('forwarded headers', () => {
  const forwarded = request({
    host: 'inner:3000',
    'x-forwarded-for': '203.0.113.66, 198.51.100.7, 10.0.0.2',
    'x-forwarded-host': 'example.edu',
    'x-forwarded-proto': 'https',
  });

  it.each([
    [0, '10.0.0.1', 'http://inner:3000/join/KMTR7'],
    [1, '10.0.0.2', 'https://example.edu/join/KMTR7'],
    [2, '198.51.100.7', 'https://example.edu/join/KMTR7'],
  ])('with %i trusted proxies give the client %s', (trustProxy, address, joinUrl) => {
    expect(site({ trustProxy }).clientAddress(forwarded)).toBe(address);
    expect(site({ trustProxy }).links(forwarded, 'KMTR7', 'secret').joinUrl).toBe(joinUrl);
  });
});
