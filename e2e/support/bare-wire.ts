import { WebSocket } from 'ws';
import type { Acknowledgement } from '../../shared/protocol';
import type { Destination, Wire, WireListener } from './wire';

/** Engine.IO's packet types, each followed by Socket.IO's if it is a message. */
const PACKET = {
  open: '0',
  ping: '2',
  pong: '3',
  connect: '40',
  disconnect: '41',
  event: '42',
  acknowledgement: '43',
  refusal: '44',
};

export interface BareWire extends Wire {
  socket: WebSocket;
  sayHidden(): void;
}

/** Passes what the server said on to the listener. */
export function deliver(
  packet: string,
  listener: WireListener,
  onAcknowledgement: (number: number, result: Acknowledgement) => void,
): void {
  switch (packet.slice(0, 2)) {
    case PACKET.event: {
      const [event, payload] = JSON.parse(packet.slice(2)) as [keyof WireListener, never];
      return listener[event](payload);
    }
    case PACKET.acknowledgement: {
      const body = packet.indexOf('[');
      return onAcknowledgement(Number(packet.slice(2, body)), JSON.parse(packet.slice(body))[0]);
    }
    case PACKET.refusal:
      return listener.closed(JSON.parse(packet.slice(2)).message);
    case PACKET.disconnect:
      return listener.closed();
  }
}

/** Speaks Socket.IO's wire format over a bare WebSocket, so that one process can be a whole hall. */
export function bareWire(
  { url, code, credentials }: Destination,
  listener: WireListener,
): BareWire {
  const address = `${url.replace(/^http/, 'ws')}/socket.io/?room=${code}&EIO=4&transport=websocket`;
  const socket = new WebSocket(address, { skipUTF8Validation: true });
  const waiting = new Map<number, (result: Acknowledgement) => void>();
  let sent = 0;

  function acknowledged(number: number, result: Acknowledgement): void {
    const acknowledge = waiting.get(number);
    waiting.delete(number);
    acknowledge?.(result);
  }

  function receive(packet: string): void {
    if (packet.startsWith(PACKET.open)) socket.send(PACKET.connect + JSON.stringify(credentials));
    else if (packet === PACKET.ping) socket.send(PACKET.pong);
    else deliver(packet, listener, acknowledged);
  }

  socket.on('message', (data) => receive(data.toString()));
  socket.on('close', () => listener.closed());
  // A close follows every error.
  socket.on('error', () => {});

  return {
    socket,
    sayHidden: () => socket.send(PACKET.event + JSON.stringify(['hidden', true])),
    send(id, command, acknowledge) {
      waiting.set(sent, acknowledge);
      socket.send(PACKET.event + sent++ + JSON.stringify(['command', id, command]));
    },
    close: () => socket.removeAllListeners('message').removeAllListeners('close').terminate(),
  };
}
