import type { WhyUnmatched } from '../../shared/gradebook/matching';
import type { Platform } from '../../shared/gradebook/platforms';
import { dictionary } from './dictionary';

export const GRADEBOOK_WORDS = dictionary({
  en: {
    title: 'Gradebook',
    help: 'Upload your course’s gradebook export or class list (ODS, xlsx or CSV), and download a file that your platform can import. Students never see the list, and are told at once if their number is not on it.',
    noNumbers: 'This room does not ask for student numbers, so nobody can be matched.',
    askNumbers: 'Ask for student numbers',
    upload: 'Upload a roster',
    replace: 'Replace the roster',
    remove: 'Remove the roster',
    previewHelp:
      'Tick the columns that say who a student is. Only those are stored, and come back in the file to import. Leave old marks unticked.',
    hasHeadings: 'The first row holds the headings',
    listed: (students: number) => (students === 1 ? '1 student' : `${students} students`),
    use: 'Use this roster',
    column: 'Students’ numbers match the column',
    matched: (matched: number, listed: number) => `Matched ${matched} of the roster’s ${listed}.`,
    unmatched: 'These marks are left out of the file until you see to them:',
    why: {
      'no-number': 'gave no number',
      'not-listed': 'not on the roster',
      shared: 'the number is not theirs alone',
      'other-name': 'the name is another row’s',
      removed: 'removed from the room',
    } satisfies Record<WhyUnmatched, string>,
    numberOf: (name: string) => `the roster has this number for ${name}`,
    useNumber: (number: string, name: string) => `It is ${name}, ${number}`,
    confirm: (name: string) => `Give the mark to ${name}`,
    pairs: (pairs: number) => `Who is matched to whom (${pairs})`,
    differing: (pairs: number) => (pairs === 1 ? '1 name differs' : `${pairs} names differ`),
    differs: 'the name differs',
    joinedAs: 'Joined as',
    onRoster: 'On the roster',
    noWork: (students: number) => `On the roster with no work (${students})`,
    figure: 'Mark',
    max: 'Out of',
    zeros: (students: number) => `Give 0 to those with no work (${students})`,
    zerosHelp:
      'Otherwise they are left out, and keep any mark that they have. A row with no number is always left out.',
    byDeadline: 'Count only work done by the deadline',
    late: (students: number) => `Marks that hold late work: ${students}.`,
    download: 'Download the gradebook',
    platform: 'How to import it into',
    otherPlatform: 'Another system',
  },
  es: {
    title: 'Libro de calificaciones',
    help: 'Sube las calificaciones exportadas de tu curso o la lista de clase (ODS, xlsx o CSV), y descarga un archivo que tu plataforma pueda importar. Los estudiantes nunca ven la lista, y saben al momento si su número no está en ella.',
    noNumbers: 'Esta sala no pide el número de estudiante, así que no se puede emparejar a nadie.',
    askNumbers: 'Pedir el número de estudiante',
    upload: 'Subir una lista de clase',
    replace: 'Cambiar la lista',
    remove: 'Quitar la lista',
    previewHelp:
      'Marca las columnas que identifican a cada estudiante. Solo esas se guardan, y vuelven en el archivo para importar. Deja sin marcar las notas antiguas.',
    hasHeadings: 'La primera fila tiene los encabezados',
    listed: (students) => (students === 1 ? '1 estudiante' : `${students} estudiantes`),
    use: 'Usar esta lista',
    column: 'Los números de estudiante corresponden a la columna',
    matched: (matched, listed) => `Coinciden ${matched} de los ${listed} de la lista.`,
    unmatched: 'Estas notas quedan fuera del archivo hasta que las revises:',
    why: {
      'no-number': 'no dio número',
      'not-listed': 'no está en la lista',
      shared: 'el número no es solo suyo',
      'other-name': 'el nombre es el de otra fila',
      removed: 'fuera de la sala',
    },
    numberOf: (name) => `en la lista, este número es de ${name}`,
    useNumber: (number, name) => `Es ${name}, ${number}`,
    confirm: (name) => `Dar la nota a ${name}`,
    pairs: (pairs) => `Quién corresponde a quién (${pairs})`,
    differing: (pairs) => (pairs === 1 ? '1 nombre no coincide' : `${pairs} nombres no coinciden`),
    differs: 'el nombre no coincide',
    joinedAs: 'Entró como',
    onRoster: 'En la lista',
    noWork: (students) => `En la lista y sin trabajo (${students})`,
    figure: 'Nota',
    max: 'Sobre',
    zeros: (students) => `Poner 0 a quienes no tienen trabajo (${students})`,
    zerosHelp:
      'Si no, quedan fuera y conservan la nota que tengan. Una fila sin número siempre queda fuera.',
    byDeadline: 'Contar solo lo hecho dentro del plazo',
    late: (students) => `Notas con trabajo entregado tarde: ${students}.`,
    download: 'Descargar las calificaciones',
    platform: 'Cómo importarlo en',
    otherPlatform: 'Otro sistema',
  },
  pt: {
    title: 'Livro de notas',
    help: 'Envie as notas exportadas do seu curso ou a lista da turma (ODS, xlsx ou CSV), e baixe um arquivo que a sua plataforma possa importar. Os estudantes nunca veem a lista, e sabem na hora se a matrícula não está nela.',
    noNumbers: 'Esta sala não pede a matrícula, então ninguém pode ser associado.',
    askNumbers: 'Pedir a matrícula',
    upload: 'Enviar uma lista da turma',
    replace: 'Trocar a lista',
    remove: 'Remover a lista',
    previewHelp:
      'Marque as colunas que identificam cada estudante. Só elas são guardadas, e voltam no arquivo para importar. Deixe as notas antigas desmarcadas.',
    hasHeadings: 'A primeira linha tem os cabeçalhos',
    listed: (students) => (students === 1 ? '1 estudante' : `${students} estudantes`),
    use: 'Usar esta lista',
    column: 'As matrículas correspondem à coluna',
    matched: (matched, listed) => `Correspondem ${matched} dos ${listed} da lista.`,
    unmatched: 'Estas notas ficam fora do arquivo até que você as confira:',
    why: {
      'no-number': 'não deu matrícula',
      'not-listed': 'não está na lista',
      shared: 'a matrícula não é só sua',
      'other-name': 'o nome é o de outra linha',
      removed: 'fora da sala',
    },
    numberOf: (name) => `na lista, esta matrícula é de ${name}`,
    useNumber: (number, name) => `É ${name}, ${number}`,
    confirm: (name) => `Dar a nota a ${name}`,
    pairs: (pairs) => `Quem corresponde a quem (${pairs})`,
    differing: (pairs) => (pairs === 1 ? '1 nome é diferente' : `${pairs} nomes são diferentes`),
    differs: 'o nome é diferente',
    joinedAs: 'Entrou como',
    onRoster: 'Na lista',
    noWork: (students) => `Na lista e sem trabalho (${students})`,
    figure: 'Nota',
    max: 'Nota máxima',
    zeros: (students) => `Dar 0 a quem não tem trabalho (${students})`,
    zerosHelp:
      'Se não, ficam de fora e mantêm a nota que tiverem. Uma linha sem matrícula sempre fica de fora.',
    byDeadline: 'Contar só o que foi feito dentro do prazo',
    late: (students) => `Notas com trabalho atrasado: ${students}.`,
    download: 'Baixar as notas',
    platform: 'Como importar no',
    otherPlatform: 'Outro sistema',
  },
});

/** What the steps need to know of the file. `key` is the heading that identifies students. */
interface ImportedFile {
  max: string;
  key: string;
  separator: string;
}

export const IMPORT_STEPS = dictionary<Record<Platform, (file: ImportedFile) => string[]>>({
  en: {
    moodle: ({ max, key, separator }) => [
      `First add a grade item in “Gradebook setup”, with a maximum grade of ${max}.`,
      `Under “Import”, choose “CSV file”, with UTF-8 and the separator ${separator}.`,
      `Set both “Map from” and “Map to” to “${key}”.`,
      'Map the Ringleader column to your item. “New grade item” can refuse or clip the marks, and “Ignore” imports nothing.',
    ],
    canvas: ({ max }) => [
      'In the gradebook, choose “Import”, and upload the file.',
      `Say that the Ringleader column is a new assignment, of ${max} points.`,
      'Look over the changes, and save them.',
    ],
    brightspace: () => [
      'Under “Enter Grades”, choose “Import”.',
      'Allow it to create a grade item, and upload the file.',
      'Look over the preview, and import.',
    ],
    blackboard: ({ max }) => [
      'In the Grade Center, choose “Work Offline”, then “Upload”.',
      `The new column arrives as text. Edit it to show a score, with ${max} points possible.`,
    ],
    other: ({ max, key, separator }) => [
      `Make an item for the mark, out of ${max}.`,
      `Import the file as UTF-8, with the separator ${separator}.`,
      `Identify students by “${key}”, and look over the preview.`,
    ],
  },
  es: {
    moodle: ({ max, key, separator }) => [
      `Añade primero un ítem en la configuración de calificaciones, con calificación máxima ${max}.`,
      `En «Importar», elige el archivo CSV, con UTF-8 y el separador ${separator}.`,
      `Para identificar al usuario, elige «${key}» en los dos campos.`,
      'Asigna la columna Ringleader a tu ítem. Como ítem nuevo, las notas pueden rechazarse o recortarse, y con «Ignorar» no se importa nada.',
    ],
    canvas: ({ max }) => [
      'En el libro de calificaciones, elige «Importar» y sube el archivo.',
      `Indica que la columna Ringleader es una tarea nueva, de ${max} puntos.`,
      'Revisa los cambios y guárdalos.',
    ],
    brightspace: () => [
      'En la página para introducir calificaciones, elige «Importar».',
      'Permite que cree un elemento de calificación, y sube el archivo.',
      'Revisa la vista previa e importa.',
    ],
    blackboard: ({ max }) => [
      'En el Centro de calificaciones, elige trabajar sin conexión y carga el archivo.',
      `La columna nueva llega como texto. Edítala para que muestre una puntuación, con ${max} puntos posibles.`,
    ],
    other: ({ max, key, separator }) => [
      `Crea un ítem para la nota, sobre ${max}.`,
      `Importa el archivo como UTF-8, con el separador ${separator}.`,
      `Identifica a los estudiantes por «${key}», y revisa la vista previa.`,
    ],
  },
  pt: {
    moodle: ({ max, key, separator }) => [
      `Primeiro adicione um item na configuração do livro de notas, com nota máxima ${max}.`,
      `Em “Importar”, escolha o arquivo CSV, com UTF-8 e o separador ${separator}.`,
      `Para identificar o usuário, escolha “${key}” nos dois campos.`,
      'Associe a coluna Ringleader ao seu item. Como item novo, as notas podem ser recusadas ou cortadas, e com “Ignorar” nada é importado.',
    ],
    canvas: ({ max }) => [
      'No boletim de notas, escolha “Importar” e envie o arquivo.',
      `Diga que a coluna Ringleader é uma tarefa nova, de ${max} pontos.`,
      'Confira as alterações e salve.',
    ],
    brightspace: () => [
      'Na página de inserir notas, escolha “Importar”.',
      'Permita criar um item de nota, e envie o arquivo.',
      'Confira a prévia e importe.',
    ],
    blackboard: ({ max }) => [
      'No Centro de Notas, escolha trabalhar off-line e carregue o arquivo.',
      `A coluna nova chega como texto. Edite-a para mostrar uma pontuação, com ${max} pontos possíveis.`,
    ],
    other: ({ max, key, separator }) => [
      `Crie um item para a nota, com máximo ${max}.`,
      `Importe o arquivo como UTF-8, com o separador ${separator}.`,
      `Identifique os estudantes por “${key}”, e confira a prévia.`,
    ],
  },
});
