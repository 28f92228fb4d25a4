// Programs as students write them: the right ones, and each with one usual bug.

/** Replaces text that must be there, so that no variant is silently the original. */
function edited(source: string, ...edits: [before: string, after: string][]): string {
  return edits.reduce((text, [before, after]) => {
    if (!text.includes(before)) throw new Error(`The program has no "${before}"`);
    return text.replace(before, after);
  }, source);
}

export const BULLY = `from ringleader import Process


class Bully(Process):
    def __init__(self):
        self.electing = False
        self.higher = [p for p in self.processes if p > self.id]

    def on_start(self):
        if not self.electing:
            self.elect(self.higher)

    def elect(self, higher):
        if not higher:
            return self.announce()
        self.electing = True
        for p in higher:
            self.send(p, "election")
        self.set_timer("answer", 2)

    def announce(self):
        for p in self.processes:
            if p < self.id:
                self.send(p, "coordinator")
        self.follow(self.id)

    def follow(self, leader):
        self.name_leader(leader)
        self.electing = False
        self.cancel_timer("answer")
        self.cancel_timer("winner")

    def on_message(self, sender, message):
        if message.kind == "election":
            self.send(sender, "ok")
            if not self.electing:
                self.elect(self.higher)
        elif message.kind == "ok" and self.electing:
            self.cancel_timer("answer")
            self.set_timer("winner", 6)
        elif message.kind == "coordinator":
            self.follow(sender)

    def on_timeout(self, name):
        if name == "answer":
            self.announce()
        else:
            self.elect(self.higher)
`;

export const RING = `from ringleader import Process


class Ring(Process):
    def __init__(self):
        self.participant = False

    def on_start(self):
        if not self.participant:
            self.participant = True
            self.send("next", "election", self.id)

    def on_message(self, sender, message):
        if message.kind == "elected":
            self.participant = False
            self.name_leader(message.id)
            if message.id != self.id:
                self.send("next", "elected", message.id)
        elif message.id > self.id:
            self.participant = True
            self.send("next", "election", message.id)
        elif message.id < self.id:
            self.on_start()
        else:
            self.send("next", "elected", self.id)
`;

const TELL_ALL: [string, string] = ['if p < self.id:', 'if p != self.id:'];
const OK = '            self.send(sender, "ok")\n';
const JOIN = '            if not self.electing:\n                self.elect(self.higher)\n';
const SECOND_TIMER = '            self.set_timer("winner", 6)\n';
const RECOVERY = '    def on_timeout(';

export interface StudentProgram {
  name: string;
  task: string;
  source: string;
  /** The first level that it fails, and what it must be told. */
  fails?: [level: string, why: RegExp];
}

function program(task: string, source: string) {
  return (
    name: string,
    fails: StudentProgram['fails'],
    ...edits: [string, string][]
  ): StudentProgram => ({
    name,
    task,
    source: edited(source, ...edits),
    fails,
  });
}

const bully = program('bully', BULLY);
const ring = program('ring', RING);

/** The algorithms' variants, as programs. Those that fail, fail that level alone. */
export const VARIANTS = [
  bully('bully', undefined),
  bully(
    'bully-coulouris',
    undefined,
    ['False\n', 'False\n        self.leader = max(self.processes)\n'],
    ['self.elect(self.higher)', 'self.elect([p for p in self.higher if p != self.leader])'],
    [
      '        self.name_leader(leader)',
      '        self.leader = leader\n        self.name_leader(leader)',
    ],
    [RECOVERY, `    def on_recover(self):\n        self.elect(self.higher)\n\n${RECOVERY}`],
  ),
  bully('bully-tanenbaum', undefined, TELL_ALL, [
    '        if not higher:\n            return self.announce()\n',
    '',
  ]),
  bully(
    'bully-restart',
    ['thrift', /passed its 72 messages.* sent Election to P\d+ \d+ times/],
    TELL_ALL,
    [OK + JOIN, `${OK}            self.elect(self.higher)\n`],
  ),
  ring('ring-chang-roberts', undefined),
  ring('ring', ['thrift', /passed its 24 messages/], ['if not self.participant:', 'if True:']),
];

export const NO_SECOND_TIMER = bully(
  'no second timer',
  ['winner-dies', /^P\d+ said OK and crashed\. P\d+ has no timer running/],
  [SECOND_TIMER, ''],
);

export const ENDLESS_LOOP = bully(
  'waits in a loop',
  ['alone', /^Line 20\. On noticing .* ran out of time/],
  ['"answer", 2)\n', '"answer", 2)\n        while self.electing: pass\n'],
);

export const BUGGY = [
  NO_SECOND_TIMER,
  bully(
    'no timer at all',
    ['alone', /no timer running, and waits for ever/],
    ['        self.set_timer("answer", 2)\n', ''],
  ),
  bully(
    'waits one tick',
    ['one-crash', /before an answer could come/],
    ['"answer", 2', '"answer", 1'],
  ),
  bully(
    'keeps the first timer after an OK',
    ['one-crash', /running since before the OK/],
    [`            self.cancel_timer("answer")\n${SECOND_TIMER}`, SECOND_TIMER],
  ),
  bully(
    'takes over when the second timer rings',
    ['one-crash', /without asking again/],
    ['"winner", 6', '"winner", 1'],
    ['name == "answer"', 'name'],
  ),
  bully(
    'is still electing when the second timer rings',
    ['winner-dies', /“winner” rang, P\d+ sent nothing/],
    ['else:\n            self.elect(self.higher)', 'else:\n            self.on_start()'],
  ),
  bully('never says OK', ['one-crash', /With no OK, P\d+ will take it for dead/], [OK, '']),
  bully(
    'says OK only when idle',
    ['one-crash', /already begun an election of its own/],
    [
      OK + JOIN,
      `            if not self.electing:\n    ${OK}                self.elect(self.higher)\n`,
    ],
  ),
  bully(
    'says OK and stops',
    ['one-crash', /^On getting Election.*holds no election.*goes in circles/],
    [OK + JOIN, OK],
  ),
  bully(
    'compares ids as text',
    ['one-crash', /But P1\d is higher|never asked P1\d/],
    ['p > self.id', 'str(p) > str(self.id)'],
  ),
  bully(
    'asks only the next one up',
    ['gaps', /only to P\d+, and made itself leader/],
    ['in higher:', 'in higher[:1]:'],
  ),
  bully(
    'does not name itself',
    ['alone', /did not name itself/],
    ['        self.follow(self.id)\n', ''],
  ),
  bully(
    'reads the winner from the message',
    ['one-crash', /After that step it names nobody/],
    ['follow(sender)', 'follow(message.id)'],
  ),
  bully(
    'announces to the higher ones',
    ['one-crash', /never gets its Coordinator/],
    ['p < self.id', 'p > self.id'],
  ),
  bully(
    'keeps the second timer after Coordinator',
    ['one-crash', /already names P\d+, but a timer/],
    ['        self.cancel_timer("winner")\n', ''],
  ),
  bully(
    'never stops electing',
    ['again', /second election.*still remember/],
    [
      '        self.name_leader(leader)\n        self.electing = False\n',
      '        self.name_leader(leader)\n        self.asking = False\n',
    ],
    ['self.electing = True', 'self.electing = self.asking = True'],
    ['"ok" and self.electing', '"ok" and self.asking'],
  ),
  bully(
    'does nothing on recovery',
    ['returns', /^On coming back, P\d+ sent nothing/],
    [RECOVERY, `    def on_recover(self):\n        pass\n\n${RECOVERY}`],
  ),
  bully(
    'misspells a name',
    ['one-crash', /^Line 42\. On getting Coordinator from P\d+, P\d+ raised NameError/],
    ['follow(sender)', 'follow(sneder)'],
  ),
  bully(
    'writes OK in capitals',
    ['one-crash', /^Line 35\. .*“send \d+ OK”.*election, ok, coordinator/],
    [OK, OK.replace('ok', 'OK')],
  ),
  bully(
    'leaves out a colon',
    ['alone', /^Line 9\. The file does not load\. SyntaxError/],
    ['on_start(self):', 'on_start(self)'],
  ),
  ring(
    'passes its own Elected on',
    ['one-starter', /^On getting Elected.*goes in circles/],
    ['message.id != self.id', 'True'],
  ),
  ring(
    'passes its own id on',
    ['one-starter', /own id back.*sent Election.*goes in circles/],
    ['message.id > self.id', 'message.id >= self.id'],
  ),
  ring(
    'swallows a lower id',
    ['one-starter', /its own id never goes round/],
    ['            self.on_start()', '            pass'],
  ),
  ring(
    'always sends its own id',
    ['one-starter', /The highest id stops there/],
    ['"election", message.id', '"election", self.id'],
    ['elif message.id > self.id', 'elif message.id > self.id and not self.participant'],
    ['        else:', '        elif message.id == self.id:'],
  ),
  ring(
    'does not pass Elected on',
    ['one-starter', /Elected \d+ never reaches/],
    ['message.id != self.id', 'False'],
    ['        else:\n', '        else:\n            self.name_leader(self.id)\n'],
  ),
  ring(
    'never announces',
    ['one-starter', /got its own id back/],
    ['self.send("next", "elected", self.id)', 'self.name_leader(self.id)'],
  ),
  ring(
    'stays a participant',
    ['again', /second election.*still remember/],
    ['"elected":\n            self.participant = False\n', '"elected":\n'],
  ),
];
