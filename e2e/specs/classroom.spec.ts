import { moveRecords } from '../../shared/referee/run';
import { playStory, storyScenario } from '../demos/shipped/mistake';
import { Debrief, forget, nameLeader, writeId } from '../driver';
import { expect, test } from './testing';

async function wrongMoves(table) {
  return moveRecords(await table.run()).filter(({ verdict }) => verdict === 'wrong');
}

async function expectEveryoneToSee(room, text) {
  for (const { page } of room.phones) await expect(page.getByText(text).first()).toBeVisible();
}

test('five students play Bully, put a refused move right, and open the replay', async ({
  classroom,
}) => {
  const room = await classroom({ lesson: 'bully-worst-case' });
  await room.join(5);
  await room.start();
  const { table } = room;
  const third = table.phone(3);
  expect(await third.page.evaluate(() => [location.protocol, isSecureContext])).toEqual([
    'http:',
    false,
  ]);

  const turn = { process: 3, on: { from: 1 } };
  await table.play({ until: turn });
  const before = await table.result();
  await table.answer(turn, forget('ok'));
  await expect(third.refusal).toContainText('Something else must be sent too');
  expect(await table.result()).toEqual(before);
  await table.play();

  expect(await table.result()).toMatchObject({ leader: 5, total: 29, moves: 26 });
  expect(await wrongMoves(table)).toMatchObject([{ step: turn, applied: null }]);
  await expectEveryoneToSee(room, 'P5 elected');
  await third.openReplay();
  await expect(third.page.getByRole('group', { name: 'Explanation' })).toContainText(
    /a wrong try.*did not answer P1 with.*OK/,
  );
  await expect(await room.teacher.openDebrief()).toContainText('29 messages');
});

test(
  'five students play a ring with two starters, in a random order',
  { tag: '@release' },
  async ({ classroom }) => {
    const events = [
      { at: 0, start: 12 },
      { at: 0, start: 7 },
    ];
    const room = await classroom(
      { scenario: { algorithm: 'ring', processes: [12, 3, 40, 7, 25], events } },
      5,
    );
    await room.join(5);
    await room.start();
    const { table } = room;

    const turn = { process: 3, on: { from: 12 } };
    await table.play({ until: turn });
    await table.answer(turn, writeId(3));
    await expect(table.phone(3).refusal).toContainText('check what you wrote on it');
    await table.answer(turn, nameLeader(3));
    await expect(table.phone(3).refusal).toContainText('The rule: Pass it on');
    const later = { process: 25, on: { from: 7 } };
    await table.play({ until: later });
    await table.answer(later, nameLeader(7));
    await expect(table.phone(25).refusal).toContainText('Your leader does not change');
    await table.play();

    // No token is dropped, so 40 stands twice: 2 × (2N) messages, and 2 + 4 to reach it.
    expect(await table.result()).toMatchObject({ outcome: 'elected', leader: 40, total: 26 });
    expect(await wrongMoves(table)).toHaveLength(3);
    await expectEveryoneToSee(room, 'P40 elected');
    await table.phone(7).openReplay();
    await expect(table.phone(7).page.getByRole('slider')).toBeVisible();
  },
);

test('a missing OK makes two coordinators, and one student is blamed', async ({ classroom }) => {
  const room = await classroom({ scenario: storyScenario(4), mode: 'consequences' });
  await room.join(4);
  await room.start();
  await playStory(room.table, 4);
  await expectEveryoneToSee(room, 'Split between P3 and P4');

  const debrief = await room.teacher.openDebrief();
  await expect(debrief).toContainText(/Split between P3 and P4.*13 messages/i);
  await expect(debrief).toContainText(/P4 elected.*12 messages/);
  await expect(debrief).toContainText('Step 5, the only mistake');
  await expect(debrief).toContainText('right by what it knew');
  expect(await wrongMoves(room.table)).toMatchObject([{ step: { process: 4 } }]);

  expect(await new Debrief(room.teacher.page).blamed()).toEqual(['P4']);

  for (const process of [1, 2, 3, 4]) {
    const record = room.table.phone(process).page.getByText(/^You got \d+ of/);
    const [right, offered] = (await record.innerText()).match(/\d+/g);
    expect(offered - right, `marks that P${process} lost`).toBe(process === 4 ? 1 : 0);
  }
});
