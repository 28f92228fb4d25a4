import { algorithmNamed } from '../../../shared/algorithms';
import { bringUp } from '../../driver/players';
import { StudentPhone } from '../../driver/student';
import { deliver } from '../../support/bare-wire';
import { SocketStudent } from '../../support/socket-client';

/**
 * Joins a student in a browser who plays and keeps records as a socket student does. It opens no
 * connection: it overhears the page's, and makes its moves by tapping the page's controls.
 */
export async function joinOnPhone(page, room, name) {
  const phone = new StudentPhone(page);
  let onVerdict;

  function overhear(socket, listener) {
    // The page sends other commands too, whose answers are no verdict on the move.
    let moveNumber;
    const acknowledged = (number, { patch, ...result }) => {
      if (patch) listener.patch(patch);
      if (number === moveNumber) onVerdict(result);
    };
    socket.on('framesent', ({ payload }) => {
      const move = /^42(\d+).*"type":"(?:move|history)"/.exec(payload);
      if (move) moveNumber = Number(move[1]);
    });
    socket.on('framereceived', ({ payload }) => deliver(payload, listener, acknowledged));
  }

  async function tapIn(_id, { type, input: serial, answer }, acknowledge) {
    const verdict = new Promise((resolve) => (onVerdict = resolve));
    if (type === 'history') return acknowledge(await phone.readHistory(() => verdict));
    const algorithm = algorithmNamed(student.task.algorithm);
    const input = student.seat.inputs.find((waiting) => waiting.serial === serial);
    // A page whose download was cut off reloads before it shows the seat.
    await phone.inputHeading.waitFor();
    await bringUp(phone, algorithm, input);
    await phone.answer(algorithm, answer);
    acknowledge(await verdict);
  }

  const student = new SocketStudent(room, name, {
    dial(_destination, listener) {
      page.on('websocket', (socket) => overhear(socket, listener));
      return { send: tapIn, close() {} };
    },
  });
  // A server that comes back between a page's two tries would leave it polling, and unheard.
  await page.route(/transport=polling/, (route) => route.abort());
  await phone.join(`join/${room.code}`, { name });
  return { phone, student };
}
