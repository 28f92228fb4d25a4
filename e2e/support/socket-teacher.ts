import type { RunFile } from '../../shared/model/run-file';
import type {
  Command,
  LectureConsole,
  ProjectorView,
  RoomLinks,
  RoomRequest,
  RunId,
  Settings,
  StudentResult,
  TeacherView,
} from '../../shared/protocol';
import { toCourseFile } from '../../shared/teaching/course/course';
import type { WrittenRound } from '../../shared/teaching/rounds';
import { SocketClient } from './connection';
import type { ExportRow } from './parse-export';
import { parseExport } from './parse-export';
import type { Dial } from './wire';

const tokenIn = (link: string): string => new URL(link).hash.slice(1);

async function fetchOk(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  if (!response.ok) throw new Error(`${url}: ${response.status} ${await response.text()}`);
  return response;
}

export async function createRoom(url: string, plan: RoomRequest): Promise<RoomLinks> {
  const response = await fetchOk(`${url}/api/rooms`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(plan),
  });
  return (await response.json()) as RoomLinks;
}

/** A teacher's console without a browser. */
export class SocketTeacher extends SocketClient<TeacherView<LectureConsole>> {
  readonly code: string;

  constructor(
    readonly url: string,
    readonly links: Pick<RoomLinks, 'code' | 'teacherUrl'> & Partial<RoomLinks>,
    dial?: Dial,
  ) {
    const token = tokenIn(links.teacherUrl);
    super({ url, code: links.code, credentials: { role: 'teacher', token } }, dial);
    this.code = links.code;
  }

  async configure(settings: Partial<Settings>): Promise<void> {
    await this.must({ type: 'settings', settings });
  }

  /** Begins `round`, at the end of the course. By default the course's next or, after the last, that again. */
  async start(round?: WrittenRound): Promise<number> {
    const {
      course,
      rounds: begun,
      delivery,
    } = await this.sees('the console is open', (view) => view);
    const { title, rounds } = toCourseFile(course);
    // As in a room that is opened on one round, all its tables get one set-up unless it says otherwise.
    const plain = round && ('lesson' in round ? { vary: false, ...round } : round);
    const kept = plain ? [...rounds.slice(-10), plain] : rounds;
    if (plain)
      await this.must({ type: 'course', course: { title: title || this.code, rounds: kept } });
    const index = Math.min(plain ? Infinity : delivery.place.upcoming, kept.length - 1);
    await this.press({ type: 'start', round: index });
    return begun.length + 1;
  }

  /** Resolves once the console shows what the press did. */
  async press(command: {
    type: 'next' | 'back' | 'start';
    round?: number;
    skip?: boolean;
  }): Promise<void> {
    const { presses: after } = await this.sees(
      'the console is open',
      (view) => view.delivery.place,
    );
    await this.must({ ...command, after } as Command);
    await this.sees('the press is shown', (view) => view.delivery.place.presses > after);
  }

  /** Every table's run has ended. */
  roundOver(timeoutMs?: number): Promise<LectureConsole> {
    const isOver = ({ delivery }: TeacherView<LectureConsole>): LectureConsole | false =>
      delivery.tables.length > 0 && delivery.tables.every(({ outcome }) => outcome) && delivery;
    return this.sees('the round is over', isOver, timeoutMs);
  }

  /** Every page of them. */
  async results(from?: number): Promise<StudentResult[]> {
    const { results = [], next } = await this.must({ type: 'results', from });
    return next === undefined ? results : [...results, ...(await this.results(next))];
  }

  async openProjector(dial?: Dial): Promise<SocketClient<ProjectorView>> {
    const token = tokenIn(await this.sees('the console is open', (view) => view.projectorUrl));
    const credentials = { role: 'projector', token } as const;
    return new SocketClient({ ...this.destination, credentials }, dial);
  }

  async runFile(run: RunId): Promise<RunFile> {
    return (await (await this.request(`runs/${run}`)).json()) as RunFile;
  }

  async exported(file: 'moves' | 'students' | 'replies'): Promise<ExportRow[]> {
    return parseExport(await (await this.request(`${file}.csv?lang=en`)).arrayBuffer());
  }

  /** One of the room's routes, with the teacher's token. A refusal throws. */
  request(path: string, init?: RequestInit): Promise<Response> {
    const headers = { authorization: `Bearer ${this.destination.credentials.token}` };
    return fetchOk(`${this.url}/api/rooms/${this.code}/${path}`, { ...init, headers });
  }
}
