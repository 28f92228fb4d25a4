import type { RunFile } from '../../shared/model/run-file';
import type {
  PlanRequest,
  ProjectorView,
  RoomLinks,
  RoomRequest,
  RunId,
  Settings,
  TeacherView,
} from '../../shared/protocol';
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
export class SocketTeacher extends SocketClient<TeacherView> {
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

  /** Starts the next round, of `plan` if one is given, and returns its number. */
  async start(plan?: PlanRequest): Promise<number> {
    if (plan) await this.must({ type: 'plan', plan });
    const { round } = await this.sees('the console is open', (view) => view);
    const number = (round?.number ?? 0) + 1;
    await this.must({ type: 'start', after: number - 1 });
    await this.sees(`round ${number} has started`, (view) => view.round?.number === number);
    return number;
  }

  roundOver(timeoutMs?: number): Promise<TeacherView> {
    return this.sees('the round is over', (view) => view.round?.over && view, timeoutMs);
  }

  async openProjector(dial?: Dial): Promise<SocketClient<ProjectorView>> {
    const token = tokenIn(await this.sees('the console is open', (view) => view.projectorUrl));
    const credentials = { role: 'projector', token } as const;
    return new SocketClient({ ...this.destination, credentials }, dial);
  }

  async runFile(run: RunId): Promise<RunFile> {
    return (await (await this.#get(`runs/${run}`)).json()) as RunFile;
  }

  async exported(file: 'moves' | 'students'): Promise<ExportRow[]> {
    return parseExport(await (await this.#get(`${file}.csv?lang=en`)).arrayBuffer());
  }

  #get(path: string): Promise<Response> {
    const headers = { authorization: `Bearer ${this.destination.credentials.token}` };
    return fetchOk(`${this.url}/api/rooms/${this.code}/${path}`, { headers });
  }
}
