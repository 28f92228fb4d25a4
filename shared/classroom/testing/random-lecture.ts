import { pick, randomBelow } from '../../model/random';

export const EVERY_KIND_OF_ROUND = [
  { lesson: 'coordinator-crashed', runs: 2, questions: ['winner'] },
  { lesson: 'ring-one-starter', traitor: true },
  { lesson: 'split-brain', mode: 'consequences', questions: ['winner'] },
  { lesson: 'raft-first-election' },
  { question: 'Which?', choices: ['This', 'That'], answer: 'That' },
  { lesson: 'echo-one-starter' },
  { story: 'bully' },
  { puzzle: 'two-crowns' },
  { slide: 'The end' },
];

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
      const shown = devices.find((each) => room.rightMove(each) && room.seat(each).clock?.limitMs);
      if (shown && !room.offline.size) room.wait(room.seat(shown).clock.limitMs - 2_000);
      const { task, input } = (shown && room.rightMove(shown)) ?? {};
      if (task) room.student(shown, { type: 'shown', task, input });
    },
  ])();
  room.wait(pick(random, [0, 2_000, 50_000]));
}

/** One command that might be sent in a lecture, and who sends it. Many are refused. */
export function randomCommand(room, random) {
  const any = (...choices) => pick(random, choices);
  const busy = any(...room.devices().filter((candidate) => room.rightMove(candidate)));
  if (busy && random() < 0.4) {
    const slip = random() < 0.2 ? { answer: { sends: [] } } : {};
    return { device: busy, command: { ...room.rightMove(busy), ...slip } };
  }

  const device = any(...room.devices());
  const { tasks = [], screen, claimant } = device ? room.view(device) : {};
  const { id: task, kind, seat } = any(...tasks) ?? {};
  const student = any(...room.room.everyone.keys());
  const newest = room.room.everyone.size;
  const run = any(...room.room.runs.keys());
  const input = seat?.inputs[0]?.serial;
  const id = any(...(seat?.knownIds ?? [1]));
  const table = 1 + randomBelow(random, 3);
  const on = random() < 0.5;
  const after = room.room.presses;
  const person = { name: any('Ana', 'Bo', 'Cy'), studentNumber: any('', '1', '2') };
  if (random() < 0.06) {
    const phone = any(`s${newest + 1}`, `s${newest + 1}`, `s${student}`);
    return { device: phone, command: { type: 'join', ...person } };
  }
  if (task && kind !== 'play' && random() < 0.3) {
    return { device, command: { type: 'reply', task, reply: any(null, 0, 1, { sends: [] }) } };
  }
  if (random() < 0.3) {
    const command = any(
      any({ type: 'rename', ...person }, { type: 'leave' }),
      { type: 'answer-claim', device: claimant, isMe: on },
      { type: 'choose-table', table: any(table, 'new', null) },
      { type: 'hint', task, input, stage: table },
      any({ type: 'active', task }, { type: 'shown', task, input }, { type: 'reclaim' }),
      { type: 'ready', run: screen?.run },
    );
    return { device, command };
  }
  if (random() < 0.3) {
    return {
      command: any(
        { type: 'back', after },
        ...[on, true].map((skip) => ({ type: 'next', after, skip })),
      ),
    };
  }
  const faults = [{ crash: id }, { recover: id }, { start: id }, { crashLeader: {} }];
  const networkFaults = [{ partition: [[id]] }, { heal: true }, { recoverLast: true }];
  const round = randomBelow(random, EVERY_KIND_OF_ROUND.length);
  const command = any(
    any({ type: 'start', after, round }, { type: 'course', upcoming: round }),
    { type: 'go-to', after, phase: any('play', 'talk', 'reveal', 'answers', 'discuss') },
    { type: 'settings', settings: { seminar: random() < 0.2 } },
    { type: 'settings', settings: { tableSize: any(2, 3, 5), selfPaced: on } },
    { type: 'fault', fault: any(...faults, ...networkFaults) },
    { type: 'move-student', student, table },
    any({ type: 'remove', student }, { type: 'restore', student }),
    { type: any('merge', 'separate'), student, device: newest },
    any({ type: 'rename', student, ...person }, { type: 'exempt', student, noClock: on }),
    any({ type: 'pause', paused: on }, { type: 'pause', paused: false }),
    { type: 'finish', table: any(table, undefined) },
    any({ type: 'ask-hall', run, steps: table }, { type: 'revote', after }),
    any({ type: 'project', run }, { type: 'seek', position: table }),
    any({ type: 'show', aside: any('join', 'slips') }, { type: 'resume' }),
    any({ type: 'show-table', table }, { type: 'show-secrets', shown: on }),
    { type: 'count-round', round: table, counted: on },
  );
  return { command };
}
