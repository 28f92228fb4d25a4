import { pick } from '../../model/random';
import { QUIZ_DELAY_MS } from '../../protocol';

const THINKING_MS = { least: 4_000, most: 11_000 };
/** As long as a phone shows the verdict on a waiting question. */
const VERDICT_MS = 2_500;

function guessAt({ kind, scenario }) {
  if (kind === 'winner') return scenario.processes[0];
  return kind === 'outcomes' ? ['elected'] : 10;
}

/** Does what their phone offers, at a person's pace, and counts the decisions and the empty time. */
export class ScriptedStudent {
  decisions = { moves: 0, predictions: 0, accusations: 0, waiting: 0 };
  longestEmptyMs = 0;
  #task;
  #emptySince;
  #turn = 0;

  constructor(hall, device, random) {
    Object.assign(this, { hall, device, random });
  }

  /** Looks at the phone. Whatever takes over the screen makes them start thinking anew. */
  look() {
    const { now } = this.hall;
    const screen = this.#screenOf(this.hall.view(this.device));
    if (screen.name !== this.#task?.name) this.#task = this.#begin(screen, now);
    const { shownAt, doneAt, act } = this.#task;
    this.#emptySince = now >= shownAt ? undefined : (this.#emptySince ?? now);
    this.longestEmptyMs = Math.max(this.longestEmptyMs, now - (this.#emptySince ?? now));
    if (act && now >= doneAt) act();
  }

  #thinkingMs() {
    const { least, most } = THINKING_MS;
    return least + this.random() * (most - least);
  }

  #begin({ name, act, delayMs = 0 }, now) {
    return { name, act, shownAt: now + delayMs, doneAt: now + delayMs + this.#thinkingMs() };
  }

  #send(command, counted) {
    const reply = this.hall.student(this.device, command);
    if (counted) this.decisions[counted] += 1;
    return reply;
  }

  #screenOf({ poll, table, seat }) {
    if (poll) return this.#poll(poll);
    if (table?.hunt) return this.#hunt(table);
    const input = seat?.inputs.find(({ offered }) => offered);
    if (input) return { name: `${table.run}/${input.serial}`, act: () => this.#move(table) };
    if (table && (!table.ending || table.early)) return this.#waitingQuestion(table);
    return { name: 'nothing', delayMs: Infinity };
  }

  #poll({ id, questions, given }) {
    const index = given.findIndex(({ reply }) => reply === undefined);
    if (index < 0) return { name: 'predicted', delayMs: Infinity };
    const command = { type: 'reply', poll: id, index, reply: guessAt(questions[index]) };
    return { name: `poll ${id}/${index}`, act: () => this.#send(command, 'predictions') };
  }

  /** After accusing, a student sees the table's accusations, and may change theirs. */
  #hunt({ run, hunt }) {
    if (hunt.mine !== undefined) return { name: 'tally' };
    const step = pick(this.random, [...hunt.file.steps.keys()]);
    return { name: 'hunt', act: () => this.#send({ type: 'accuse', run, step }, 'accusations') };
  }

  /** By the rules, but for the traitor, who keeps silent at the first chance. */
  #move({ secretRole }) {
    const move = this.hall.rightMove(this.device);
    const { struck, wanted = [] } = secretRole?.traitor ?? {};
    const strikes = !struck && wanted.some(({ input, chance }) => chance && input === move.input);
    const answer = strikes ? { sends: [] } : move.answer;
    this.#send({ ...move, answer }, answer.sends.length > 0 && 'moves');
  }

  #waitingQuestion({ run, ending }) {
    const name = `waiting ${run}/${Boolean(ending)}`;
    if (name === this.#task?.name) return { name };
    const { next } = this.#send({ type: 'quiz', turn: this.#turn }).quiz;
    return { name, delayMs: next ? QUIZ_DELAY_MS : Infinity, act: this.#answering(next) };
  }

  #answering(question) {
    return () => {
      const command = { type: 'quiz', turn: this.#turn++, reply: question.options[0] };
      const { next } = this.#send(command, 'waiting').quiz;
      const readAt = this.hall.now + VERDICT_MS;
      const following = { act: this.#answering(next), doneAt: readAt + this.#thinkingMs() };
      Object.assign(this.#task, next ? following : { act: undefined, shownAt: Infinity });
    };
  }
}
