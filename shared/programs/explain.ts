import type { Algorithm } from '../model/algorithm';
import type { Language, Localized } from '../model/language';
import { localize } from '../model/language';
import type { Flaw, ProgramInput } from '../model/program-task';
import { Phrasing } from '../referee/phrasing';
import { capitalised, processesIn } from '../referee/wording';
import { quoted } from './lines';
import type { FoundFlaw } from './found-flaw';

const en = {
  birth: 'on being created',
  start: 'on noticing that a leader was needed',
  recover: 'on coming back',
  timeout: (name: string) => `when its timer “${name}” rang`,
  message: (message: string, from: string) => `on getting ${message} from ${from}`,
  line: (number: number) => `Line ${number}.`,
  lap: (from: number, to: number) => `The run goes in circles: steps ${from} to ${to} are one lap.`,
};

const WORDS: Localized<typeof en> = {
  en,
  es: {
    birth: 'al ser creado',
    start: 'al notar que hacía falta un líder',
    recover: 'al volver',
    timeout: (name) => `al vencer su temporizador «${name}»`,
    message: (message, from) => `al recibir ${message} de ${from}`,
    line: (number) => `Línea ${number}.`,
    lap: (from, to) => `La ejecución da vueltas: los pasos ${from} a ${to} son una vuelta.`,
  },
  pt: {
    birth: 'ao ser criado',
    start: 'ao perceber que faltava um líder',
    recover: 'ao voltar',
    timeout: (name) => `quando seu temporizador “${name}” disparou`,
    message: (message, from) => `ao receber ${message} de ${from}`,
    line: (number) => `Linha ${number}.`,
    lap: (from, to) => `A execução anda em círculos: os passos ${from} a ${to} são uma volta.`,
  },
};

function occasionOf(phrasing: Phrasing, input: ProgramInput | undefined): string {
  const words = WORDS[phrasing.language];
  if (!input) return words.birth;
  if (input.type === 'timeout') return words.timeout(quoted(input.timer));
  if (input.type !== 'message') return words[input.type];
  return words.message(phrasing.payload(input), `P${input.from}`);
}

function written(language: Language, value: NonNullable<Flaw['values']>[string]): string {
  if (typeof value !== 'object') return `${value}`;
  return 'en' in value ? value[language] : processesIn(language, [...new Set(value)]);
}

/** What went wrong, in terms of the run. */
export function explain(algorithm: Algorithm, flaw: FoundFlaw): Localized {
  const { bug, step, sourceLine, lap } = flaw;
  return localize((language) => {
    const phrasing = new Phrasing(algorithm, language);
    const { words } = phrasing;
    const on = occasionOf(phrasing, step?.input);
    const values: Flaw['values'] = {
      on,
      On: capitalised(on),
      who: `P${step?.process ?? flaw.process}`,
      named: typeof step?.namedAfter === 'number' ? [step.namedAfter] : words.nobody,
      deed: step?.sends.length ? words.sent(phrasing.messages(step.sends)) : words.sentNothing,
      ...flaw.values,
    };
    const why = bug.why[language].replace(/\{(\w+)\}/g, (whole, name: string) =>
      written(language, values[name] ?? whole),
    );
    const own = WORDS[language];
    return [sourceLine && own.line(sourceLine), why, lap && own.lap(...lap)]
      .filter(Boolean)
      .join(' ');
  });
}
