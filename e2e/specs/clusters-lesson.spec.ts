import { bullyClusters } from '../../shared/algorithms/bully-clusters/variants';
import { botMove } from '../../shared/referee/bots';
import { playMove, startRun } from '../../shared/referee/run';
import { nextInput } from '../../shared/sim/simulate';
import { StudentPhone } from '../driver/student';
import { Teacher } from '../driver/teacher';
import { closeAll, joinStudents, SocketTeacher } from '../support/socket-client';
import { button, expect, expectAccessible, sends, test } from './testing';

const NOTHING = { sends: [] };
const ok = (to) => ({ sends: sends('ok', to) });

/**
 * Nine students in the clusters 1–3, 4–6 and 7–10, with P10 down. A member, its local coordinator
 * and the winner play on phones. Their answers are written out, in the default order of play.
 */
const ON_PHONES = {
  4: [{ sends: sends('election', 5, 6) }, NOTHING, NOTHING, NOTHING, { sends: [], leader: 9 }],
  6: [
    { sends: [...sends('ok', 4), ...sends('local', 4, 5), ...sends('election', 10)] },
    ok(3),
    ok(5),
    { sends: [], leader: 9 },
  ],
  9: [
    { sends: [...sends('ok', 7), ...sends('election', 10)] },
    ok(8),
    {
      sends: [...sends('local', 7, 8), ...sends('coordinator', 1, 2, 3, 4, 5, 6, 7, 8)],
      leader: 9,
    },
  ],
};

/** P4 asks every higher id, as in plain Bully, and then finds its cluster's button. */
async function slipIntoPlainBully(phone) {
  await phone.answer(bullyClusters, { sends: sends('election', 5, 6, 7, 8, 9, 10) });
  await expect(phone.refusal).toBeVisible();
  await button(phone.page, 'Election').click();
  await expect(phone.page.getByRole('button', { name: /^Higher in my cluster/ })).toContainText(
    /5.*6/,
  );
  await expectAccessible(phone.page);
}

test('a seminar of nine shares one election, cluster by cluster', async ({
  newDevice,
  page,
  server,
}) => {
  await page.goto('explore/lab/clusters');
  await button(page, 'Play it with a class').click();
  await page.waitForURL(/\/teach\//);
  const teacher = new Teacher(page, new URL(page.url()).pathname.split('/').at(-1));
  const observer = new SocketTeacher(server.url, { code: teacher.code, teacherUrl: page.url() });
  await observer.configure({ idleSeconds: null });

  // Seats are dealt in the order of joining, lowest id first.
  const [phones, sockets] = [{}, {}];
  for (let id = 1; id <= 9; id += 1) {
    if (id in ON_PHONES) {
      phones[id] = new StudentPhone(await newDevice());
      await phones[id].join(`join/${teacher.code}`, { name: `Phone ${id}` });
    } else [sockets[id]] = await joinStudents(observer, 1, { first: id });
  }
  await teacher.waitForStudents(9);
  await teacher.start();
  const { tables } = await observer.sees(
    'the round is on',
    ({ delivery }) => delivery.tables[0] && delivery,
  );
  expect(tables).toHaveLength(1);
  const { run } = tables[0];
  await slipIntoPlainBully(phones[4]);

  // A run of the test's own tells whose turn it is, and what the classmates answer.
  const mirror = startRun(bullyClusters, (await observer.runFile(run)).scenario, 'guided');
  const answers = structuredClone(ON_PHONES);
  for (let offer = nextInput(mirror.world); offer; offer = nextInput(mirror.world)) {
    const { expected } = playMove(mirror, botMove(mirror.world, offer));
    const phone = phones[offer.process];
    if (phone) {
      if (offer.type === 'message') await phone.turnTo(offer.from);
      await phone.answer(bullyClusters, answers[offer.process].shift());
      await expect(phone.refusal).toBeHidden();
    } else {
      await sockets[offer.process].must({
        type: 'move',
        task: run,
        input: offer.serial,
        answer: expected,
      });
    }
  }
  expect(answers).toEqual({ 4: [], 6: [], 9: [] });

  await expect(phones[4].page.getByRole('heading', { name: /P9/ })).toBeVisible();
  await expect(phones[4].page.getByText('You got 4 of 5 moves right')).toBeVisible();
  await expect(phones[6].page.getByText('You got 4 of 4 moves right')).toBeVisible();
  await teacher.waitForRoundOver();
  await expect(await teacher.openDebrief()).toContainText('39 messages');

  closeAll(observer, ...Object.values(sockets));
  await Promise.all(Object.values(phones).map((phone) => phone.page.context().close()));
});
