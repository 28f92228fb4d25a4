// The one wording of each cause, for the command line, the HTTP routes and the screens.
import type { Cause, Expected, JsonSlip } from './causes';
import type { Localized } from './language';

const size = (bytes: number): string => (bytes < 1e6 ? `${bytes / 1e3} kB` : `${bytes / 1e6} MB`);

const EXPECTED: Record<Expected, Localized> = {
  object: {
    en: 'an object in { }',
    es: 'un objeto entre { }',
    pt: 'um objeto entre { }',
  },
  list: {
    en: 'a list in [ ]',
    es: 'una lista entre [ ]',
    pt: 'uma lista entre [ ]',
  },
  text: {
    en: 'text in quotes',
    es: 'un texto entre comillas',
    pt: 'um texto entre aspas',
  },
  number: {
    en: 'a number',
    es: 'un número',
    pt: 'um número',
  },
  'whole-number': {
    en: 'a whole number',
    es: 'un número entero',
    pt: 'um número inteiro',
  },
  boolean: {
    en: 'true or false',
    es: 'true o false',
    pt: 'true ou false',
  },
  address: {
    en: 'a process id, "next" or "previous"',
    es: 'el id de un proceso, "next" o "previous"',
    pt: 'o id de um processo, "next" ou "previous"',
  },
  'input-name': {
    en: '"start", "recover", "timeout" or { "from": ID }',
    es: '"start", "recover", "timeout" o { "from": ID }',
    pt: '"start", "recover", "timeout" ou { "from": ID }',
  },
  field: {
    en: 'a whole number or a list of ids',
    es: 'un número entero o una lista de ids',
    pt: 'um número inteiro ou uma lista de ids',
  },
};

const JSON_SLIPS: Record<JsonSlip | 'cut-short' | 'other', Localized> = {
  'trailing-comma': {
    en: 'a comma after the last item',
    es: 'una coma tras el último elemento',
    pt: 'uma vírgula depois do último item',
  },
  comment: {
    en: 'a comment',
    es: 'un comentario',
    pt: 'um comentário',
  },
  quotes: {
    en: 'text that is not in straight double quotes',
    es: 'texto que no va entre comillas dobles rectas',
    pt: 'texto fora de aspas duplas retas',
  },
  encoding: {
    en: 'a character that suggests another encoding than UTF-8',
    es: 'un carácter que sugiere una codificación distinta de UTF-8',
    pt: 'um caractere que sugere uma codificação diferente de UTF-8',
  },
  'cut-short': {
    en: 'it ends too soon',
    es: 'termina antes de tiempo',
    pt: 'termina antes da hora',
  },
  other: {
    en: 'unexpected text',
    es: 'texto inesperado',
    pt: 'texto inesperado',
  },
};

function advice(choices: { known: readonly string[]; suggestion?: string }): Localized {
  const { suggestion } = choices;
  const known = choices.known.join(', ');
  return {
    en: `${suggestion ? `; did you mean "${suggestion}"?` : ''} (known: ${known})`,
    es: `${suggestion ? `; ¿querías decir "${suggestion}"?` : ''} (opciones: ${known})`,
    pt: `${suggestion ? `; você quis dizer "${suggestion}"?` : ''} (opções: ${known})`,
  };
}

const WORDINGS: { [Type in Cause['type']]: (cause: Cause & { type: Type }) => Localized } = {
  'bad-json'({ cutShort, slip, line, column }) {
    const found = JSON_SLIPS[cutShort ? 'cut-short' : (slip ?? 'other')];
    return {
      en: `not valid JSON: ${found.en} at line ${line}, column ${column}`,
      es: `no es JSON válido: ${found.es} en la línea ${line}, columna ${column}`,
      pt: `não é um JSON válido: ${found.pt} na linha ${line}, coluna ${column}`,
    };
  },
  'wrong-type': ({ expected, found }) => ({
    en: `must be ${EXPECTED[expected].en}, not ${found}`,
    es: `debe ser ${EXPECTED[expected].es}, no ${found}`,
    pt: `deve ser ${EXPECTED[expected].pt}, e não ${found}`,
  }),
  'unknown-field': (cause) => ({
    en: `unknown field${advice(cause).en}`,
    es: `campo desconocido${advice(cause).es}`,
    pt: `campo desconhecido${advice(cause).pt}`,
  }),
  'unknown-value': (cause) => ({
    en: `unknown value ${cause.found}${advice(cause).en}`,
    es: `valor desconocido ${cause.found}${advice(cause).es}`,
    pt: `valor desconhecido ${cause.found}${advice(cause).pt}`,
  }),
  empty: () => ({
    en: 'the file is empty',
    es: 'el archivo está vacío',
    pt: 'o arquivo está vazio',
  }),
  unopened: () => ({
    en: 'the file can’t be read',
    es: 'no se puede leer el archivo',
    pt: 'não foi possível ler o arquivo',
  }),
  missing: () => ({
    en: 'this field is missing',
    es: 'falta este campo',
    pt: 'falta este campo',
  }),
  unreadable: ({ found, example }) => ({
    en: `${found} should look like "${example}"`,
    es: `${found} debería tener la forma "${example}"`,
    pt: `${found} deveria ter a forma "${example}"`,
  }),
  'one-of': ({ fields }) => ({
    en: `needs exactly one of the fields ${fields.join(', ')}`,
    es: `necesita exactamente uno de los campos ${fields.join(', ')}`,
    pt: `precisa de exatamente um dos campos ${fields.join(', ')}`,
  }),
  'too-small': ({ limit }) => ({
    en: `must be at least ${limit}`,
    es: `debe ser como mínimo ${limit}`,
    pt: `deve ser no mínimo ${limit}`,
  }),
  'too-large': ({ limit }) => ({
    en: `must be at most ${limit}, which is the limit`,
    es: `debe ser como máximo ${limit}, que es el límite`,
    pt: `deve ser no máximo ${limit}, que é o limite`,
  }),
  'too-few': ({ limit }) => ({
    en: `the list must hold at least ${limit}`,
    es: `la lista debe tener al menos ${limit}`,
    pt: `a lista deve ter pelo menos ${limit}`,
  }),
  'too-many': ({ limit }) => ({
    en: `the list may hold at most ${limit}, which is the limit`,
    es: `la lista puede tener como máximo ${limit}, que es el límite`,
    pt: `a lista pode ter no máximo ${limit}, que é o limite`,
  }),
  'too-long': ({ limit }) => ({
    en: `the text may have at most ${limit} characters`,
    es: `el texto puede tener como máximo ${limit} caracteres`,
    pt: `o texto pode ter no máximo ${limit} caracteres`,
  }),
  duplicate: ({ found }) => ({
    en: `${found} is given twice`,
    es: `${found} aparece dos veces`,
    pt: `${found} aparece duas vezes`,
  }),
  'duplicate-id': ({ id }) => ({
    en: `duplicate id ${id}`,
    es: `el id ${id} está repetido`,
    pt: `o id ${id} está repetido`,
  }),
  'unknown-id': ({ id }) => ({
    en: `there is no process ${id}`,
    es: `no existe el proceso ${id}`,
    pt: `não existe o processo ${id}`,
  }),
  'in-no-cluster': ({ id }) => ({
    en: `process ${id} is in no cluster`,
    es: `el proceso ${id} no está en ningún clúster`,
    pt: `o processo ${id} não está em nenhum cluster`,
  }),
  'on-two-sides': ({ id }) => ({
    en: `process ${id} is on two sides of the partition`,
    es: `el proceso ${id} está en dos lados de la partición`,
    pt: `o processo ${id} está em dois lados da partição`,
  }),
  loop: ({ id }) => ({
    en: `an edge joins process ${id} to itself`,
    es: `una arista une el proceso ${id} consigo mismo`,
    pt: `uma aresta liga o processo ${id} a ele mesmo`,
  }),
  disconnected: ({ id }) => ({
    en: `the graph is disconnected: no path leads to process ${id}`,
    es: `el grafo no es conexo: ningún camino lleva al proceso ${id}`,
    pt: `o grafo é desconexo: nenhum caminho leva ao processo ${id}`,
  }),
  'repeated-edge': () => ({
    en: 'an edge is given twice',
    es: 'una arista aparece dos veces',
    pt: 'uma aresta aparece duas vezes',
  }),
  'not-for-algorithm': ({ algorithm }) => ({
    en: `${algorithm} has no such setting`,
    es: `${algorithm} no tiene ese ajuste`,
    pt: `${algorithm} não tem esse ajuste`,
  }),
  'not-shorter': ({ than, limit }) => ({
    en: `must be shorter than every length in ${than}, the shortest of which is ${limit}`,
    es: `debe ser menor que todos los plazos de ${than}, el más corto de los cuales es ${limit}`,
    pt: `deve ser menor que todos os prazos de ${than}, o mais curto dos quais é ${limit}`,
  }),
  'too-many-bytes': ({ limit }) => ({
    en: `it may take up at most ${size(limit)}`,
    es: `puede ocupar como máximo ${size(limit)}`,
    pt: `pode ocupar no máximo ${size(limit)}`,
  }),
  'too-much-routine': ({ limit }) => ({
    en: `the run would take more than ${limit} routine steps, which is the limit`,
    es: `la ejecución llevaría más de ${limit} pasos rutinarios, que es el límite`,
    pt: `a execução levaria mais de ${limit} passos de rotina, que é o limite`,
  }),
  'all-down': () => ({
    en: 'every process is down, so nobody has a seat',
    es: 'todos los procesos están caídos, así que nadie tiene puesto',
    pt: 'todos os processos estão caídos, então ninguém tem lugar',
  }),
  'nobody-starts': () => ({
    en: 'no live process starts an election, so nothing would happen',
    es: 'ningún proceso vivo inicia una elección, así que no pasaría nada',
    pt: 'nenhum processo ativo inicia uma eleição, então nada aconteceria',
  }),
  'traitor-guided': () => ({
    en: 'a traitor needs consequences mode, where a wrong move is really sent',
    es: 'un traidor necesita el modo con consecuencias, donde una jugada errónea se envía de verdad',
    pt: 'um traidor precisa do modo com consequências, em que uma jogada errada é enviada de verdade',
  }),
  'nothing-to-spoil': () => ({
    en: 'a traitor needs an election that students play, and that would otherwise succeed',
    es: 'un traidor necesita una elección que jueguen los estudiantes y que sin él saldría bien',
    pt: 'um traidor precisa de uma eleição jogada pelos estudantes e que sem ele daria certo',
  }),
  'newer-rules': ({ rules }) => ({
    en: `version ${rules} of the rules is newer than this program; update Ringleader`,
    es: `la versión ${rules} de las reglas es más nueva que este programa; actualiza Ringleader`,
    pt: `a versão ${rules} das regras é mais nova que este programa; atualize o Ringleader`,
  }),
  'newer-format': ({ format }) => ({
    en: `format ${format} is newer than this version reads; update Ringleader`,
    es: `el formato ${format} es más nuevo que los que lee esta versión; actualiza Ringleader`,
    pt: `o formato ${format} é mais novo que os que esta versão lê; atualize o Ringleader`,
  }),
  'not-a-scenario': () => ({
    en: 'this is a run file (it has "scenario" and "steps"), and a scenario is needed',
    es: 'es un archivo de ejecución (tiene "scenario" y "steps"), y hace falta un escenario',
    pt: 'este é um arquivo de execução (tem "scenario" e "steps"), e é preciso um cenário',
  }),
  'not-a-run-file': () => ({
    en: 'this is a scenario, and a run file (with "format", "scenario", "mode" and "steps") is needed',
    es: 'es un escenario, y hace falta un archivo de ejecución (con "format", "scenario", "mode" y "steps")',
    pt: 'este é um cenário, e é preciso um arquivo de execução (com "format", "scenario", "mode" e "steps")',
  }),
  'not-a-course': () => ({
    en: 'this is not a course, which has a "title" and "rounds"',
    es: 'no es un curso, que tiene "title" y "rounds"',
    pt: 'isto não é um curso, que tem "title" e "rounds"',
  }),
};

/** A phrase, with no capital and no full stop. */
export function describeCause(cause: Cause): Localized {
  return (WORDINGS[cause.type] as (cause: Cause) => Localized)(cause);
}
