import { algorithmOfRun } from '../../shared/algorithms';
import type { ProcessId } from '../../shared/model/message';
import type { InputName, Move } from '../../shared/model/run-file';
import type { RunId } from '../../shared/protocol';
import { botMove } from '../../shared/referee/bots';
import { knownInput } from '../../shared/referee/knowledge';
import type { Run } from '../../shared/referee/run';
import { replayRunFile } from '../../shared/referee/run';
import { allOffered, findOffered, isOver } from '../../shared/sim/inputs';
import type { Result } from '../../shared/sim/result';
import { resultOf } from '../../shared/sim/result';
import type { Order } from '../../shared/sim/simulate';
import { nextInput } from '../../shared/sim/simulate';
import type { PendingInput } from '../../shared/sim/state';
import { processOf } from '../../shared/sim/state';
import type { SocketTeacher } from '../support/socket-client';
import { until } from '../support/until';
import type { Onlooker } from './onlooker';
import type { Player } from './players';
import { answerBySocket, bringUp, isPhone } from './players';
import type { Slip } from './slips';
import type { StudentPhone } from './student';

/** One input of one process. */
export interface Turn {
  process: ProcessId;
  on: InputName;
}

export interface PlayOptions {
  /** Stops as soon as this input is the next to answer. */
  until?: Turn;
  /** Stops after this many moves by students. */
  moves?: number;
  order?: Order;
}

function isTurn(offer: PendingInput, { process, on }: Turn): boolean {
  const from = offer.type === 'message' ? offer.from : undefined;
  return (
    offer.process === process && (typeof on === 'string' ? offer.type === on : from === on.from)
  );
}

/**
 * Tells a table's students when to move, one at a time, so that a game can be repeated exactly.
 * It follows the game through the run file that any teacher can download.
 */
export class Table {
  readonly players = new Map<ProcessId, Player>();

  constructor(
    readonly number: number,
    private readonly observer: SocketTeacher,
    private readonly order?: Order,
    private readonly onlooker?: Onlooker,
  ) {}

  phone(process: ProcessId): StudentPhone {
    const player = this.players.get(process);
    if (!player || !isPhone(player)) throw new Error(`P${process} is not played on a phone`);
    return player;
  }

  /** The run as the server has it now. */
  async run(): Promise<Run> {
    const { run } = await this.observer.sees(`table ${this.number} exists`, ({ delivery }) =>
      delivery.tables.find(({ number }) => number === this.number),
    );
    const shown = await this.#replay(run);
    if (!isOver(shown.world)) return shown;
    // A fault may have begun a new run, which the console's view shows only a moment later.
    const { runs = [] } = await this.observer.must({ type: 'runs', table: this.number });
    const latest = runs.at(-1)?.run ?? run;
    return latest === run ? shown : this.#replay(latest);
  }

  async #replay(run: RunId): Promise<Run> {
    const file = await this.observer.runFile(run);
    return replayRunFile(algorithmOfRun(file), file);
  }

  async result(): Promise<Result> {
    return resultOf((await this.run()).world);
  }

  /** Everyone answers by the rules, to the end of the run unless told otherwise. */
  async play({
    until: last,
    moves = Infinity,
    order = this.order,
  }: PlayOptions = {}): Promise<void> {
    for (let made = 0; made < moves; made += 1) {
      const run = await this.#afterBots();
      const offer = nextInput(run.world, order);
      if (!offer || (last && isTurn(offer, last))) return;
      await this.#give(run, botMove(run.world, offer));
    }
  }

  /** One student answers one input: by the rules, or with that slip. */
  async answer(turn: Turn, slip: Slip = (right) => right): Promise<void> {
    const run = await this.#afterBots();
    const { sends, leader } = botMove(run.world, offerOf(run, turn));
    await this.#give(run, { process: turn.process, on: turn.on, ...slip({ sends, leader }) });
  }

  /** Bots keep their own time. Letting them go first keeps the order from depending on it. */
  #afterBots(): Promise<Run> {
    return until(`the bots of table ${this.number} have moved`, async () => {
      const run = await this.run();
      const seated = allOffered(run.world).every(({ process }) => this.players.has(process));
      return (seated || isOver(run.world)) && run;
    });
  }

  async #give(before: Run, move: Move): Promise<void> {
    const { algorithm } = before.world;
    const input = knownInput(offerOf(before, move));
    const answer = { sends: move.sends, leader: move.leader };
    const player = this.players.get(move.process);
    if (!player) throw new Error(`P${move.process} is a bot`);

    if (isPhone(player)) await bringUp(player, algorithm, input);
    await this.onlooker?.beforeMove(before, move, isPhone(player) ? player.page : undefined);
    if (isPhone(player)) await player.answer(algorithm, answer);
    else await answerBySocket(player, input, answer);
    await until(`the server has the move of P${move.process}`, async () => {
      return (await this.run()).records.length > before.records.length;
    });
    await this.onlooker?.afterMove();
  }
}

function offerOf({ world }: Run, { process, on }: Turn): PendingInput {
  const offer = findOffered(processOf(world, process), on);
  if (!offer) throw new Error(`P${process} has no input ${JSON.stringify(on)} to answer now`);
  return offer;
}
