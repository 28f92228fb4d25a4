// Plays a course with scripted students, in simulated time, through the room's real commands and views.
import { seededRandom } from '../../model/random';
import { isHallPlaying } from '../extra-runs';
import { ScriptedStudent } from './scripted-student';
import { TestRoom } from './test-room';

const TICK_MS = 200;
const LONGEST_STEP_MS = 15 * 60_000;

/** Gives how many seconds it took, and the longest that anyone's screen was empty. */
function playWhile(hall, students, goesOn) {
  const began = hall.now;
  while (goesOn()) {
    if (hall.now - began > LONGEST_STEP_MS) throw new Error('The lecture is stuck');
    for (const student of students) student.look();
    hall.wait(TICK_MS);
  }
  const emptyMs = Math.max(...students.map(({ longestEmptyMs }) => longestEmptyMs));
  return { seconds: (hall.now - began) / 1000, longestEmptySeconds: emptyMs / 1000 };
}

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** The teacher presses Next as soon as everyone has predicted, and as soon as every table is done. */
function playRound(hall, random) {
  const cast = () => hall.devices().map((device) => new ScriptedStudent(hall, device, random));
  const [predicting, playing] = [cast(), cast()];
  const hasToPredict = (device) => hall.view(device).poll?.given.some((g) => g.reply === undefined);

  hall.next();
  const predictions = playWhile(hall, predicting, () => hall.devices().some(hasToPredict));
  if (hall.room.lecture.step !== 'play') hall.next();
  const play = playWhile(hall, playing, () => isHallPlaying(hall.room));
  const { experiment } = hall.teacher({ type: 'summary' }).summary;

  const decisions = playing.map(({ decisions: made }, at) => ({
    ...made,
    predictions: predicting[at].decisions.predictions,
  }));
  const totals = decisions.map((made) => sum(Object.values(made))).sort((a, b) => a - b);
  return {
    plan: hall.room.round.plan,
    seconds: play.seconds,
    fewestDecisions: totals[0],
    fewestInPlay: Math.min(...playing.map(({ decisions: made }) => sum(Object.values(made)))),
    medianDecisions: totals[totals.length >> 1],
    waitingShare: sum(decisions.map(({ waiting }) => waiting)) / sum(totals),
    longestEmptySeconds: play.longestEmptySeconds,
    longestWaitAfterPredicting: predictions.longestEmptySeconds,
    counts: [...new Set(experiment?.points.map(({ total }) => total))].sort((a, b) => a - b),
    extraRuns: [...hall.room.runs.values()].filter(
      (run) => run.extra && run.round === hall.room.round.number,
    ).length,
  };
}

/** The figures of each round. */
export function playScripted(course, { students, seed }) {
  const hall = new TestRoom({ course, seed });
  const random = seededRandom(seed);
  hall.join(students);
  return course.rounds.map((_round, index) => {
    const figures = playRound(hall, random);
    const isRoundDone = ({ next, pollNext }) => !pollNext && next?.round !== index;
    while (!isRoundDone(hall.console().lecture)) {
      hall.next();
      hall.wait(TICK_MS);
    }
    return figures;
  });
}
