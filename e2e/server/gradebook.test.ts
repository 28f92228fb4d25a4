import { describe, expect, it } from 'vitest';
import { ROSTER_LIMITS } from '../../shared/gradebook/roster';
import { BRIGHTSPACE, CANVAS, MOODLE } from '../support/rosters';
import { SocketStudent } from '../support/socket-client';
import { bytesIn, classOf, closedAfterTest, playRound, testServer } from './testing/harness';

const CLASS = [
  ['Ana', '71'],
  ['=1+1', ' 4455667-k'],
  ['Visitor', '0999'],
];

/** Three students have played a faultless round. The roster's third never came. */
async function playedRoom() {
  const server = await testServer();
  const scenario = { algorithm: 'ring', processes: [1, 2, 3], events: [{ at: 0, start: 1 }] };
  const room = await classOf(server, 0, { scenario }, { askStudentNumber: true });
  for (const [name, studentNumber] of CLASS) {
    const student = closedAfterTest(new SocketStudent(room.teacher, name));
    await student.join({ studentNumber });
    room.students.push(student);
  }
  await playRound(room);
  const ask = (path, init?) =>
    server.request(`/api/rooms/${room.code}/${path}`, { token: room.token, ...init });
  const upload = async (body, query = '') =>
    (await ask(`roster${query}`, { method: 'PUT', body })).json();
  const lines = async (query = '') => {
    const bytes = Buffer.from(await (await ask(`gradebook.csv${query}`)).arrayBuffer());
    return bytes.toString('utf8').replaceAll(room.code, 'CODE').trimEnd().split('\r\n');
  };
  return { ...room, server, ask, upload, lines };
}

describe('the gradebook', () => {
  it.each([
    [
      'Moodle',
      MOODLE,
      [
        'Nombre;Apellido(s);Número de ID;Institución;Dirección de correo;Ringleader CODE',
        'Alumna;"Peña; Ruiz";0071;;a@example.org;100',
        'Alumno;Dos;4455667K;;b@example.org;100',
      ],
    ],
    [
      'Canvas',
      CANVAS,
      [
        'Student,ID,SIS User ID,SIS Login ID,Section,Ringleader CODE',
        '    Points Possible,,,,,100',
        '"A, Student",71,0071,a,Mon,100',
        '"B, Student",72,4455667K,b,Mon,100',
      ],
    ],
    [
      'Brightspace',
      BRIGHTSPACE,
      [
        'OrgDefinedId,Username,Last Name,First Name,Ringleader CODE Points Grade <Numeric MaxPoints:100>,End-of-Line Indicator',
        '#0071,#a,A,Student,100,#',
        '#4455667K,#b,B,Student,100,#',
      ],
    ],
    [
      'a list made by hand',
      'Name\tNumber\tLab\nAna\t71\t7.5\n',
      ['Name\tNumber\tRingleader CODE', 'Ana\t71\t100'],
    ],
  ])('fits %s, and holds no old mark and nobody unknown', async (_name, roster, expected) => {
    const { upload, lines, server } = await playedRoom();
    expect((await upload(roster)).unmatched).toContainEqual(
      expect.objectContaining({ name: 'Visitor', studentNumber: '0999', why: 'not-listed' }),
    );
    expect(await lines()).toEqual(expected);
    await server.restart();
    expect(await lines()).toEqual(expected);
    for (const dropped of ['6,25', 'private remark', 'Mutexes', '1800000000']) {
      expect(bytesIn(server.data).includes(dropped), dropped).toBe(false);
    }
  });

  it('is one plain row a student without a roster, and again once it is removed', async () => {
    const { ask, upload, lines } = await playedRoom();
    const plain = await lines();
    expect(plain[0]).toMatch(/^Name,Student number,Score \(%\),.*Round 1: /);
    expect(plain.slice(2)).toEqual([
      "'=1+1,4455667-k,100,100,100,100,100,100",
      'Visitor,0999,100,100,100,100,100,100',
    ]);
    await upload(MOODLE);
    expect(await (await ask('roster', { method: 'DELETE' })).json()).toBeNull();
    expect(await lines()).toEqual(plain);
  });

  it('guesses the column, lets the teacher pick another, and names another figure apart', async () => {
    const { ask, upload, lines } = await playedRoom();
    expect(await upload(CANVAS)).toMatchObject({ column: 2, matched: 2, listed: 4 });
    expect(await (await ask('roster?column=id', { method: 'PATCH' })).json()).toMatchObject({
      column: 1,
      matched: 1,
    });
    expect((await lines('?mark=participation'))[0]).toMatch(/Ringleader CODE participation$/);
    expect(await upload(CANVAS, '?column=Section')).toMatchObject({ column: 4, matched: 0 });
  });

  it('stores nothing of a preview, and then the columns that were ticked', async () => {
    const { ask, upload, lines } = await playedRoom();
    const preview = await (await ask('roster/preview', { method: 'POST', body: CANVAS })).json();
    expect(preview).toMatchObject({ kept: [0, 1, 2, 3, 4], listed: 4, hasHeadings: true });
    expect(await (await ask('roster')).json()).toBeNull();

    await upload(CANVAS, '?keep=0,2');
    expect(await lines('?max=2,5&zeros=1')).toEqual([
      'Student,SIS User ID,Ringleader CODE',
      '    Points Possible,,2.5',
      '"A, Student",0071,2.5',
      '"B, Student",4455667K,2.5',
      '"C, Student",202600000123,0',
    ]);
    for (const query of ['max=0', 'max=ten', 'zeros=maybe']) {
      expect((await ask(`gradebook.csv?${query}`)).status, query).toBe(400);
    }
  });

  it('refuses a bad roster by its cause and keeps the last, which only the teacher sees', async () => {
    const { ask, upload, students, teacher } = await playedRoom();
    await upload(MOODLE);
    const errorOf = async (...request) => (await upload(...request)).error;
    expect(await errorOf('Name,Id\nAna,2.03E+11')).toBe('roster-numbers-destroyed');
    expect(await errorOf(CANVAS, '?keep=one')).toBe('invalid-command');
    expect(await errorOf('')).toBe('roster-unreadable');
    expect(await errorOf('Name,Id\n"Ana,1\n')).toBe('roster-unreadable');
    expect(await errorOf(`Name,Id\n${'Ana,1\n'.repeat(ROSTER_LIMITS.rows + 1)}`)).toBe(
      'roster-too-large',
    );
    expect(await errorOf(CANVAS, '?column=shoe')).toBe('invalid-command');
    expect((await (await ask('roster')).json()).columns).toContain('Número de ID');

    for (const path of ['roster', 'roster/preview', 'gradebook.csv'])
      expect((await ask(path, { token: 'x' })).status).toBe(401);
    expect(JSON.stringify([teacher.view, students.map(({ view }) => view)])).not.toContain(
      'example.org',
    );
  });
});
