// Preloaded into a server, which then believes that it is on two networks. It still listens on loopback.
import { syncBuiltinESMExports } from 'node:module';
import { Server } from 'node:net';
import os from 'node:os';

const at = (address) => [{ address, family: 'IPv4', internal: false, mac: '3c:22:fb:00:00:01' }];
os.networkInterfaces = () => ({ 'Ethernet 2': at('192.0.2.1'), 'Wi-Fi': at('198.51.100.7') });
syncBuiltinESMExports();

const { listen } = Server.prototype;
Server.prototype.listen = function (options) {
  return listen.call(this, { ...options, host: '127.0.0.1' });
};
