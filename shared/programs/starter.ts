import type { Language, Localized } from '../model/language';
import type { ProgramTask } from '../model/program-task';
import { isRing } from '../model/topology';

const en = {
  knowsAll: 'self.processes lists all ids.',
  knowsOwn: 'self.id is your id.',
  start: 'The leader has gone silent.',
  id: 'message.id is the id on it.',
  timeout: 'A timer that you set has rung.',
};

const COMMENTS: Localized<typeof en> = {
  en,
  es: {
    knowsAll: 'self.processes lista todos los ids.',
    knowsOwn: 'self.id es tu id.',
    start: 'El líder ha enmudecido.',
    id: 'message.id es el id que lleva.',
    timeout: 'Venció un temporizador que pusiste.',
  },
  pt: {
    knowsAll: 'self.processes lista todos os ids.',
    knowsOwn: 'self.id é o seu id.',
    start: 'O líder ficou em silêncio.',
    id: 'message.id é o id que ela leva.',
    timeout: 'Um temporizador que você armou disparou.',
  },
};

export function classNameOf({ name }: ProgramTask): string {
  return name.replace(/(?:^|-)(\w)/g, (_whole, letter: string) => letter.toUpperCase());
}

export function kindsOf({ algorithm }: ProgramTask): string {
  return algorithm.kinds.map(({ name }) => `"${name}"`).join(', ');
}

function method(signature: string, ...comments: string[]): string {
  const body = [...comments.map((comment) => `# ${comment}`), 'pass'];
  return [`    def ${signature}:`, ...body.map((line) => `        ${line}`), ''].join('\n');
}

/** It runs, and its handlers are empty. */
export function pythonStarter(task: ProgramTask, language: Language): string {
  const words = COMMENTS[language];
  const ring = isRing(task.algorithm.topology);
  const methods = [
    method('__init__(self)', words.knowsOwn, ...(ring ? [] : [words.knowsAll])),
    method('on_start(self)', words.start),
    method(
      'on_message(self, sender, message)',
      `message.kind: ${kindsOf(task)}`,
      ...(ring ? [words.id] : []),
    ),
    ...(ring ? [] : [method('on_timeout(self, name)', words.timeout)]),
  ];
  return `from ringleader import Process\n\n\nclass ${classNameOf(task)}(Process):\n${methods.join('\n')}`;
}
