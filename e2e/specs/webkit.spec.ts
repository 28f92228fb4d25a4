import { NAMES } from '../driver/student-names';
import { closeAll, joinStudents } from '../support/socket-client';
import { test as base, expect, PHONE, PROJECTOR } from './testing';
import { webKit } from './testing/webkit';

const test = base.extend({ webKit });

const scenario = {
  algorithm: 'bully',
  processes: [1, 2, 3],
  down: [3],
  events: [{ at: 0, start: 1 }],
};

const SLIDER = 'input[type=range]';
const HOME_KEY = '\uE011';
const END_KEY = '\uE010';
const RIGHT_KEY = '\uE014';

async function expectDebriefToStep(webKit) {
  const slider = await webKit.find(SLIDER);
  await webKit.find('svg:has(text)');
  await webKit.call('POST', `${slider}/value`, { text: HOME_KEY + RIGHT_KEY + RIGHT_KEY });
  await expect.poll(() => webKit.call('GET', `${slider}/property/value`)).toBe('2');
  await webKit.call('POST', `${slider}/value`, { text: END_KEY });
  await webKit.find('body', /5 messages/);
}

test(
  'in WebKit, a student plays a whole game and opens its debrief',
  { tag: '@release' },
  async ({ host, webKit, server }) => {
    const teacher = await host({ scenario });
    await webKit.call('POST', '/window/rect', PHONE);
    await webKit.goto(`${server.url}/join/${teacher.code}`);
    expect(await webKit.evaluate(() => navigator.vendor)).toBe('Apple Computer, Inc.');
    await webKit.type(NAMES.name, 'Ana');
    await webKit.tap(NAMES.join);
    await webKit.find('h1', /You are in/);
    const [classmate] = await joinStudents(teacher, 1);
    await teacher.start();

    await webKit.tap(/^\W*Election$/);
    await webKit.tap(NAMES.higher);
    await webKit.tap(NAMES.send);
    await classmate.move(await classmate.sees('P2 has an input', () => classmate.turn));

    await webKit.goto();
    await webKit.find('h1, h2', /P2 sent you.*OK/);
    await webKit.tap(NAMES.send);
    classmate.play();

    await webKit.find('h1, h2', /P2 sent you.*Coordinator/);
    await webKit.tap(NAMES.nameLeader);
    await webKit.tap(/^P2$/);
    await webKit.tap(NAMES.send);
    await webKit.find('body', /P2 elected/);
    closeAll(classmate);
    const moves = (await teacher.exported('moves')).filter(({ Name }) => Name === 'Ana');
    expect(moves.map(({ Verdict }) => Verdict)).toEqual(['right', 'right', 'right']);

    await webKit.tap(NAMES.openReplay);
    await expectDebriefToStep(webKit);

    await webKit.call('POST', '/window/rect', PROJECTOR);
    await teacher.must({ type: 'project', run: teacher.view.delivery.tables[0].run });
    await webKit.goto(teacher.view.projectorUrl);
    await expectDebriefToStep(webKit);
  },
);
