import { Command, InvalidArgumentError } from 'commander';
import { randomInt } from 'node:crypto';
import { KILLS, soak } from './soak';

function wholeNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number.');
}

const { long, seed = randomInt(2 ** 31) } = new Command('npm run soak --')
  .description('Plays through disconnects and kills, then checks that no move was lost or doubled.')
  .option('--long', `kill the server ${KILLS.long} times, not ${KILLS.short}`)
  .option('--seed <number>', 'by default a random one', wholeNumber)
  .parse()
  .opts<{ long?: true; seed?: number }>();

console.log(`Soak with seed ${seed}`);
const { problems, ...counts } = await soak(seed, long ? KILLS.long : KILLS.short, (count) => {
  if (count % 10 === 0) console.log(`${count} kills`);
});
console.log(
  Object.entries(counts)
    .map(([what, count]) => `${count} ${what}`)
    .join(', '),
);
console.log(problems.join('\n') || 'No acknowledged move was lost or doubled.');
if (problems.length > 0) process.exitCode = 1;
