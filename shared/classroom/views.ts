// Each role's view is built field by field, so that nothing reaches it by accident.
import type { Language } from '../model/language';
import type {
  GuestView,
  HomeworkView,
  Hosting,
  ProjectorView,
  StudentEntry,
  StudentView,
  TeacherView,
} from '../protocol';
import type { Classroom } from './classroom';
import type { Presence } from './context';
import { dueFor } from './homework/homework';
import { homeworkView } from './homework/views';
import { hallView, lectureConsole, seatedEntry } from './lecture/hall';
import { phoneView } from './lecture/phone';
import type { Student } from './people/students';
import { studentsOf, studentUsing } from './people/students';
import { doubtfulEntries, guestStanding, studentEntry } from './people/views';
import { roundListings } from './results';

export function studentView(
  room: Classroom,
  tokenHash: string,
  presence: Presence,
  language?: Language,
): StudentView | GuestView | HomeworkView {
  const student = studentUsing(room, tokenHash);
  if (student && room.kind === 'lecture') return phoneView(room, student, presence, language);
  if (student && room.kind === 'homework') return homeworkView(room, student, presence);
  const { locked, askStudentNumber } = room.settings;
  const homework = room.kind === 'homework';
  return {
    role: 'guest',
    code: room.code,
    locked,
    askStudentNumber,
    homework,
    ...guestStanding(room, tokenHash),
  };
}

function entryIn(room: Classroom, student: Student, presence: Presence): StudentEntry {
  if (room.kind === 'lecture') return seatedEntry(room, student, presence);
  const due = dueFor(room, student);
  return {
    extension: due && due !== room.terms.due ? due : undefined,
    ...studentEntry(student, presence),
  };
}

export function teacherView(room: Classroom, presence: Presence, hosting: Hosting): TeacherView {
  const { code, settings, course, seed } = room;
  return {
    role: 'teacher',
    ...{ code, settings, course, seed },
    ...hosting,
    rounds: roundListings(room),
    students: studentsOf(room).map((student) => entryIn(room, student, presence)),
    ...doubtfulEntries(room),
    delivery:
      room.kind === 'lecture'
        ? lectureConsole(room, presence)
        : { kind: 'homework', ...room.terms, changes: room.changes },
  };
}

/** Homework has nothing to project but the way in. */
export function projectorView(room: Classroom, presence: Presence, joinUrl: string): ProjectorView {
  const door = {
    code: room.code,
    joinUrl,
    locked: room.settings.locked,
    joined: room.students.size,
  };
  if (room.kind === 'lecture') return { role: 'projector', ...door, ...hallView(room, presence) };
  const place = { presses: 0, upcoming: 0, phases: [], isAside: false, mayGoBack: false };
  return {
    role: 'projector',
    ...door,
    paused: false,
    place: { ...place, at: 'lobby' },
    screen: { at: 'lobby', names: [], mayChooseTable: false },
  };
}
