import { GRACE_DAYS } from '../../shared/protocol/limits';
import { dictionary } from './dictionary';

export const EXPIRY_WORDS = dictionary({
  en: {
    keptUntil: (date: string) =>
      `Names and results are kept until ${date}, and each visit here puts that off. The course stays afterwards.`,
    overdue: (found: string, until: string) =>
      `This room was past its date when the server started on ${found}, and got ${GRACE_DAYS} more days. That happens only once. With your visit, names and results are now kept until ${until}.`,
    understood: 'Got it',
    erased: (date: string) =>
      `The room had gone unused, so on ${date} its students’ names, results and replays were erased. The course is still here.`,
    openAgain: 'Open a new room with it',
    saveCourse: 'Save the course as a file',
    deleteHelp:
      'The course is erased too, and can’t be brought back. Save it first if you need it.',
  },
  es: {
    keptUntil: (date) =>
      `Los nombres y resultados se conservan hasta el ${date}, y cada visita aquí aplaza esa fecha. El curso queda después.`,
    overdue: (found, until) =>
      `Esta sala ya había vencido cuando el servidor arrancó el ${found}, y recibió ${GRACE_DAYS} días más. Eso ocurre una sola vez. Con tu visita, los nombres y resultados se conservan hasta el ${until}.`,
    understood: 'Entendido',
    erased: (date) =>
      `La sala estaba sin usar, así que el ${date} se borraron los nombres, resultados y repeticiones de sus estudiantes. El curso sigue aquí.`,
    openAgain: 'Abrir una sala nueva con él',
    saveCourse: 'Guardar el curso en un archivo',
    deleteHelp: 'Se borra también el curso, sin vuelta atrás. Guárdalo antes si lo necesitas.',
  },
  pt: {
    keptUntil: (date) =>
      `Os nomes e resultados ficam guardados até ${date}, e cada visita aqui adia essa data. O curso permanece depois.`,
    overdue: (found, until) =>
      `Esta sala já tinha vencido quando o servidor foi iniciado em ${found}, e ganhou mais ${GRACE_DAYS} dias. Isso acontece uma única vez. Com a sua visita, os nomes e resultados ficam guardados até ${until}.`,
    understood: 'Entendi',
    erased: (date) =>
      `A sala estava sem uso, então em ${date} os nomes, resultados e replays dos estudantes foram apagados. O curso continua aqui.`,
    openAgain: 'Abrir uma sala nova com ele',
    saveCourse: 'Salvar o curso em um arquivo',
    deleteHelp: 'O curso também é apagado, sem volta. Salve-o antes, se precisar dele.',
  },
});
