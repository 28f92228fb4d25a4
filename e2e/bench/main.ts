import { Command, InvalidArgumentError, Option } from 'commander';
import { cpus, loadavg } from 'node:os';
import { download } from './download-rows';
import { engine } from './engine-rows';
import type { Figure } from './report';
import { formatTable, note, summarize } from './report';
import type { Options, Rows } from './server-rows';
import { manyRooms, roomSize, saturation, steady } from './server-rows';

const PARTS: Record<string, (options: Options) => Rows | Promise<Rows>> = {
  saturation,
  steady,
  'many-rooms': manyRooms,
  'room-size': roomSize,
  download,
  engine,
};

function positive(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be a number above 0.');
}

const { only, json, profile, repeats, scale } = new Command('npm run bench --')
  .description('Measures the built server beside a bare Socket.IO relay. See docs/performance.md.')
  .addOption(new Option('--only <parts...>', 'run these parts alone').choices(Object.keys(PARTS)))
  .option('--repeats <count>', 'measurements behind each median', positive)
  .option('--scale <factor>', 'multiply every number of students', positive, 1)
  .option('--profile <folder>', "also save and summarize the servers' CPU profiles")
  .option('--json', 'end with a line of JSON')
  .parse()
  .opts<{ only?: string[]; json?: true; profile?: string; repeats?: number; scale: number }>();

const machine = `${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, load average ${loadavg()[0]?.toFixed(1)} at the start`;
const results: Rows[] = [];
for (const [name, run] of Object.entries(PARTS)) {
  if (only && !only.includes(name)) continue;
  note(`Measuring ${name}…`);
  results.push(await run({ scale, repeats, profileDir: profile }));
}

const figures: Figure[] = results.flatMap((rows) => rows.figures);
const losses = results.flatMap(({ lostMoves }) => lostMoves ?? []);
const lostMoves = losses.reduce((sum, lost) => sum + lost, 0);
if (losses.length > 0) {
  const label = 'Acknowledged moves missing from the export after kill -9';
  figures.push({ key: 'lostMoves', label, value: lostMoves, unit: '', target: { atMost: 0 } });
}

console.log(`\n${machine}\n\n${formatTable(figures)}`);
if (json) console.log(JSON.stringify({ ...summarize(figures), scale }));
if (lostMoves > 0) process.exitCode = 1;
