import { readFile } from 'node:fs/promises';
import { seededRandom } from '../../shared/model/random';
import { auditRows } from '../support/audit-export';
import { auditRuns, recordSightings } from '../support/audit-runs';
import { parseExport } from '../support/parse-export';
import { BULLY_LESSON, RING_LESSON } from '../support/plans';
import { until } from '../support/until';
import { expect, PROJECTOR, test } from './testing';
import { joinOnPhone } from './testing/phone-student';

const SOCKET_STUDENTS = 200;
const TABLES = 41;
const SLIP_CHANCE = 0.05;
const MOVES_BEFORE_KILL = 100;

test(
  'a lecture of 200 plays three rounds through a kill, and its export has every move',
  { tag: '@release' },
  async ({ newDevice, server, teacher, observer, join }) => {
    const projector = await newDevice(PROJECTOR);
    await projector.goto(await teacher.projectorUrl());

    const crowd = await join(SOCKET_STUDENTS);
    const idle = crowd.filter((_, index) => index % 10 === 0);
    const attentive = crowd.filter((student) => !idle.includes(student));
    const inBrowsers = await Promise.all(
      ['Ana', 'Núñez, João'].map(async (name) => joinOnPhone(await newDevice(), observer, name)),
    );
    const onPhones = inBrowsers.map(({ student }) => student);
    const everyone = [...crowd, ...onPhones];
    const pages = [teacher.page, projector, ...inBrowsers.map(({ phone }) => phone.page)];
    await expect(projector.getByText('202 students have joined')).toBeVisible();

    await teacher.configure({ idleSeconds: 2 });
    const roster = await observer.sees(
      'all have joined',
      ({ students }) => students[201] && students,
    );
    for (const { id } of roster.slice(SOCKET_STUDENTS)) {
      await observer.must({ type: 'exempt', student: id, noClock: true });
    }

    const sightings = recordSightings(everyone);
    const random = seededRandom(1);
    const slip = (right) => (random() < SLIP_CHANCE ? { sends: right.sends.slice(1) } : right);
    let movesToKill = Infinity;
    // The kill falls on an acknowledgement, with other moves on their way.
    const onMove = () => --movesToKill === 0 && void server.kill();
    for (const student of attentive) student.play({ slip, onMove });
    for (const student of onPhones) student.play();

    const finishedRuns = new Set();
    async function expectEveryTableElects() {
      const results = [];
      for (const student of everyone) {
        const finished = () =>
          student.atRest && !finishedRuns.has(student.result?.run) && student.result;
        results.push(await student.sees(`${student.name} has finished`, finished));
      }
      expect([...new Set(results.map(({ ending }) => ending.outcome))]).toEqual(['elected']);
      for (const { run } of results) finishedRuns.add(run);
      await teacher.waitForRoundOver();
      await expect(projector.getByText(`${TABLES} of ${TABLES} tables finished`)).toBeVisible();
      await teacher.next();
      await expect(projector.getByRole('slider')).toBeVisible();
    }

    await test.step('Bully', async () => {
      await teacher.plan(BULLY_LESSON);
      await teacher.start();
      await expectEveryTableElects();
    });

    await test.step('the ring, with a kill -9', async () => {
      await teacher.plan(RING_LESSON);
      movesToKill = MOVES_BEFORE_KILL;
      await teacher.button('Start').click();
      await until('the server is dead', () => server.child().signalCode);
      for (const page of pages) await expect(page.getByText('No connection')).toBeVisible();
      expect(crowd.filter(({ task }) => task).length).toBeGreaterThan(0);
      await server.restart();
      for (const page of pages) await expect(page.getByText('No connection')).toBeHidden();
      await expectEveryTableElects();
    });

    await test.step("Tanenbaum's Bully", async () => {
      await teacher.plan({ ...BULLY_LESSON, algorithm: 'bully-tanenbaum' });
      await teacher.start();
      await expectEveryTableElects();
      for (const { phone } of inBrowsers) {
        await phone.openReplay();
        await expect(phone.page.getByRole('slider')).toBeVisible();
      }
    });

    await test.step('the export', async () => {
      await teacher.open('Results');
      const download = teacher.page.waitForEvent('download');
      await teacher.button('Download CSV by move').click();
      const rows = parseExport(await readFile(await (await download).path()));

      expect(auditRows(rows, everyone)).toEqual({ lost: [], unacknowledged: [] });
      expect(await auditRuns(observer, everyone, sightings)).toEqual([]);

      const valuesOf = (column, students) => {
        const own = rows.filter(({ Name }) => students.some(({ name }) => name === Name));
        return [...new Set(own.map((row) => row[column]))].sort();
      };
      expect(valuesOf('Played by', idle)).toEqual(['bot']);
      expect(valuesOf('Verdict', attentive)).toEqual(['right', 'wrong']);
      expect(valuesOf('Played by', onPhones)).toEqual(['student']);
      expect(valuesOf('Verdict', onPhones)).toEqual(['right']);
      for (const student of everyone) expect(valuesOf('Round', [student])).toEqual(['1', '2', '3']);
    });
  },
);
