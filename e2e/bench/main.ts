import { Command, InvalidArgumentError, Option } from 'commander';
import { ROOM_LIMITS } from '../../shared/protocol';
import { download } from './download-rows';
import { engine } from './engine-rows';
import { homework } from './homework-rows';
import { TABLE_SIZE } from './subject';
import { describeMachine } from './machine';
import { programs } from './program-rows';
import { saturation, steady } from './relay-rows';
import type { Figure } from './report';
import { formatTable, note, summarize } from './report';
import type { Options, Rows } from './rows';
import { searches } from './search-rows';
import { manyRooms, neighbours, roomSize, slowDisk } from './server-rows';
import { slowPhone } from './slow-phone-rows';
import { msToDo } from './statistics';

const PARTS: Record<string, (options: Options) => Rows | Promise<Rows>> = {
  saturation,
  steady,
  'slow-disk': slowDisk,
  'many-rooms': manyRooms,
  'room-size': roomSize,
  neighbours,
  searches,
  homework,
  download,
  'slow-phone': slowPhone,
  engine,
  programs,
};

function between(least: number, most: number): (text: string) => number {
  return (text) => {
    if (Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a number from ${least} to ${most}.`);
  };
}

function seats(text: string): number {
  return Math.round(between(ROOM_LIMITS.minTableSize, ROOM_LIMITS.maxTableSize)(text));
}

const { only, json, profile, repeats, scale, tableSize } = new Command('npm run bench --')
  .description('Measures the built server beside a bare Socket.IO relay. See docs/performance.md.')
  .addOption(new Option('--only <parts...>', 'run these parts alone').choices(Object.keys(PARTS)))
  .option('--repeats <count>', 'measurements behind each median', between(1, 9))
  .option('--scale <factor>', 'multiply every number of students', between(0.2, 1), 1)
  .option('--table-size <seats>', 'for the game and the relay alike', seats, TABLE_SIZE)
  .option('--profile <folder>', "also save and summarize the servers' CPU profiles")
  .option('--json', 'end with a line of JSON')
  .parse()
  .opts<Options & { only?: string[]; json?: true; profile?: string }>();

const machine = describeMachine();
const results: Rows[] = [];
for (const [name, run] of Object.entries(PARTS)) {
  if (only && !only.includes(name)) continue;
  note(`Measuring ${name}…`);
  const options = { scale, tableSize, repeats, profileDir: profile };
  const ms = await msToDo(async () => results.push(await run(options)));
  note(`${name} took ${Math.round(ms / 1000)} s`);
}

const figures: Figure[] = results.flatMap((rows) => rows.figures);
const losses = results.flatMap(({ lostMoves }) => lostMoves ?? []);
const lostMoves = losses.reduce((sum, lost) => sum + lost, 0);
if (losses.length > 0) {
  const label = 'Acknowledged moves missing from the export after kill -9';
  figures.push({ key: 'lostMoves', label, value: lostMoves, unit: '', target: { atMost: 0 } });
}

console.log(`\n${machine}\n\n${formatTable(figures)}`);
if (scale < 1) console.log('\nNote: the targets are meant for the full numbers of students.');
if (json) console.log(JSON.stringify({ ...summarize(figures), scale, tableSize, machine }));
if (lostMoves > 0) process.exitCode = 1;
