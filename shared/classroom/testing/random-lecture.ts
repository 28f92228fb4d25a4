import { pick, randomBelow } from '../../model/random';
import { LESSONS } from '../../teaching/lessons';

/** Time passes, phones drop and return, or the server stops. */
export function letTimePass(room, random) {
  const devices = room.devices();
  pick(random, [
    () => room.drop(devices.filter(() => random() < 0.6)),
    () => room.offline.clear(),
    () => room.offline.clear(),
    () => {
      room.loadedAt = room.now += 70_000;
      room.restart();
    },
    () => {
      const shown = devices.find((each) => room.rightMove(each) && room.view(each).seat.clock);
      if (shown && room.view(shown).seat.clock.limitMs) room.ignore(shown);
    },
  ])();
  room.wait(pick(random, [0, 2_000, 50_000]));
}

/** One command that might be sent in a lecture, and who sends it. Many are refused. */
export function randomCommand(room, random) {
  const any = (...choices) => pick(random, choices);
  const busy = any(...room.devices().filter((candidate) => room.rightMove(candidate)));
  const hunter = any(...room.devices().filter((each) => room.view(each).table?.hunt));
  if (hunter && random() < 0.4) {
    const { run } = room.view(hunter).table;
    return { device: hunter, command: { type: 'accuse', run, step: any(null, 0, 1, 99) } };
  }
  if (busy && random() < 0.5) {
    const slip = random() < 0.2 ? { answer: { sends: [] } } : {};
    return { device: busy, command: { ...room.rightMove(busy), ...slip } };
  }

  const device = any(...room.devices());
  const { table: own, seat, poll } = device ? room.view(device) : {};
  const [student, other] = [0, 1].map(() => any(...room.room.everyone.keys()));
  const newest = room.room.everyone.size;
  const run = own?.run;
  const anyRun = any(...room.room.runs.keys());
  const input = seat?.inputs[0]?.serial;
  const id = any(...(seat?.knownIds ?? [1]));
  const table = 1 + randomBelow(random, 3);
  const on = random() < 0.5;
  const person = { name: any('Ana', 'Bo', 'Cy'), studentNumber: any('', '1', '2') };
  if (random() < 0.06) {
    const phone = any(`s${newest + 1}`, `s${newest + 1}`, `s${student}`);
    return { device: phone, command: { type: 'join', ...person, table } };
  }
  if (poll && random() < 0.3) {
    const reply = any(null, 1, { sends: [] });
    return { device, command: { type: 'reply', poll: poll.id, index: any(0, 0, 1), reply } };
  }
  if (random() < 0.35) {
    const command = any(
      any({ type: 'rename', ...person }, { type: 'leave' }),
      { type: 'choose-table', table },
      { type: 'hint', run, input, stage: table },
      any({ type: 'active', run }, { type: 'shown', run, input }, { type: 'reclaim' }),
      { type: 'guess-winner', run, winner: 'none' },
      { type: 'next-lesson', run },
      { type: 'reading', run, open: on },
      { type: 'play-on', run, steps: table },
    );
    return { device, command };
  }
  const faults = [{ crash: id }, { recover: id }, { start: id }, { crashLeader: {} }];
  const networkFaults = [{ partition: [[id]] }, { heal: true }, { recoverLast: true }];
  const command = any(
    { type: 'start', after: room.room.rounds.length },
    { type: 'plan', plan: { lesson: any(...LESSONS).id, traitor: true } },
    {
      type: 'plan',
      plan: { lesson: any(...LESSONS).id, mode: any('guided', 'consequences'), vary: on },
    },
    any(
      { type: 'next', after: room.room.lecture.taken, back: on },
      { type: 'course', upcoming: table - 1 },
    ),
    { type: 'settings', settings: { seating: any('even', 'chosen', 'chosen', 'seminar') } },
    { type: 'settings', settings: { tableSize: any(2, 3, 5), selfPaced: on } },
    { type: 'fault', fault: any(...faults, ...networkFaults) },
    { type: 'move-student', student, table },
    { type: 'swap', student, other, table },
    any({ type: 'remove', student }, { type: 'restore', student }),
    { type: any('give-back', 'undo-give-back'), student, device: newest },
    any({ type: 'rename', student, ...person }, { type: 'exempt', student, noClock: on }),
    any({ type: 'close-round' }, { type: 'pause', paused: on }, { type: 'pause', paused: false }),
    { type: 'finish', table: any(table, undefined) },
    { type: 'ask-predictions', open: on },
    { type: 'next', after: room.room.lecture.taken, back: random() < 0.3 },
    { type: 'ask-hall', run: anyRun, steps: table },
    any(
      { type: 'close-poll', poll: room.room.polls.lastId },
      { type: 'plan', plan: { question: 'Which?', choices: ['This', 'That'], answer: 'That' } },
    ),
    { type: 'play-on', run: anyRun, steps: table },
    { type: 'projector', projector: any({ run: anyRun }, { table }, { show: 'replay' }) },
    { type: 'count-round', round: table, counted: on },
  );
  return { command };
}
