import { dictionary } from '../dictionary';

export const MARKING_WORDS = dictionary({
  en: {
    drop: (task: string) =>
      `Drop your class’s zip of submissions here, or a folder. The task is: ${task}.`,
    dropMore: 'Drop late work here, or Moodle’s grading worksheet.',
    chooseFiles: 'Choose files',
    chooseFolder: 'Choose a folder',
    help: 'Add Moodle’s grading worksheet, and it comes back with marks and feedback. Nothing leaves this browser: each program runs by itself, with no network.',
    notConfined:
      'This browser can’t keep a program away from the network and from stored data, so it can’t mark a class. Try another browser.',
    problems: {
      nothing: 'There are no submissions in that.',
      unreadable: 'Those files could not be read.',
      'no-sheet':
        'That CSV is not a grading worksheet in points, as Moodle’s “Download grading worksheet” gives it.',
      interrupted: 'Marking stopped, because Python did not start. No mark was affected.',
    },
    tooLarge: (students: number, mb: number) =>
      `That is too much at once: the most is ${students} students and ${mb} MB.`,
    unmarked: {
      'no-python': (files: string) => `Not marked: no .py file could be found in ${files}.`,
      several: (files: string) => `Not marked: which of ${files} is the program?`,
      'too-large': (file: string) => `Not marked: ${file} is too large for a program.`,
      'not-text': (file: string) => `Not marked: ${file} is not text.`,
    },
    tooSlow: (seconds: number) =>
      `Not marked: the levels took over ${seconds} seconds. Does it sleep in its steps?`,
    waiting: 'Waiting…',
    progress: (done: number, all: number) => `${done} of ${all} done`,
    pause: 'Pause',
    goOn: 'Go on',
    finished: (marked: number, all: number) => `${marked} of ${all} marked.`,
    downloadCsv: 'Download the table',
    downloadSheet: 'Download the filled worksheet',
    sheetRead: (students: number) =>
      `The worksheet has been read. Students in it: ${students}. Now add their submissions.`,
    sheetFilled: (filled: number, all: number) =>
      `Marks in the worksheet: ${filled} of ${all}; the others stay as they are. In Moodle, use “Upload grading worksheet”.`,
    noFeedback: 'It has no column for feedback: switch on “Feedback comments” in the assignment.',
    replaces: (count: number) =>
      `Marks that were already in the worksheet, and are replaced: ${count}.`,
    notInSheet: (names: string) => `Not in the worksheet: ${names}.`,
    otherSheet:
      'None of these submissions is in the worksheet. Both must come from the same Moodle assignment.',
    commonest: 'Commonest bugs',
    table: 'Students by levels',
    student: 'Student',
    total: 'Passed',
    firstBug: 'First bug',
    levelPassed: 'passed',
    see: (student: string, level: string) => `${student} failed ${level}: see the run`,
    passed: (passed: number, all: number) => `Passed ${passed} of ${all} levels.`,
    firstFailure: (level: string) => `First failure, in “${level}”:`,
  },
  es: {
    drop: (task) =>
      `Suelta aquí el zip de entregas de tu clase, o una carpeta. La tarea es: ${task}.`,
    dropMore: 'Suelta aquí entregas tardías, o la hoja de calificaciones de Moodle.',
    chooseFiles: 'Elegir archivos',
    chooseFolder: 'Elegir una carpeta',
    help: 'Añade la hoja de calificaciones de Moodle, y vuelve con notas y comentarios. Nada sale de este navegador: cada programa se ejecuta aislado, sin red.',
    notConfined:
      'Este navegador no puede aislar un programa de la red y de los datos guardados, así que no puede corregir una clase. Prueba con otro.',
    problems: {
      nothing: 'Ahí no hay ninguna entrega.',
      unreadable: 'No se pudieron leer esos archivos.',
      'no-sheet':
        'Ese CSV no es una hoja de calificaciones en puntos, tal como la descarga una tarea de Moodle.',
      interrupted: 'La corrección se detuvo porque Python no arrancó. No afecta a ninguna nota.',
    },
    tooLarge: (students, mb) =>
      `Es demasiado de una vez: el máximo son ${students} estudiantes y ${mb} MB.`,
    unmarked: {
      'no-python': (files) => `Sin nota: no se encontró ningún archivo .py en ${files}.`,
      several: (files) => `Sin nota: ¿cuál de ${files} es el programa?`,
      'too-large': (file) => `Sin nota: ${file} es demasiado grande para un programa.`,
      'not-text': (file) => `Sin nota: ${file} no es texto.`,
    },
    tooSlow: (seconds) =>
      `Sin nota: los niveles tardaron más de ${seconds} segundos. ¿Hace pausas en sus pasos?`,
    waiting: 'En espera…',
    progress: (done, all) => `${done} de ${all} listas`,
    pause: 'Pausar',
    goOn: 'Seguir',
    finished: (marked, all) => `Corregidas: ${marked} de ${all}.`,
    downloadCsv: 'Descargar la tabla',
    downloadSheet: 'Descargar la hoja rellenada',
    sheetRead: (students) =>
      `Hoja leída. Estudiantes en ella: ${students}. Ahora añade sus entregas.`,
    sheetFilled: (filled, all) =>
      `Notas en la hoja: ${filled} de ${all}; las demás quedan como están. Súbela en la misma tarea de Moodle.`,
    noFeedback:
      'No tiene columna de comentarios: activa los comentarios de retroalimentación en la tarea.',
    replaces: (count) => `Notas que ya estaban en la hoja y se sustituyen: ${count}.`,
    notInSheet: (names) => `No están en la hoja: ${names}.`,
    otherSheet:
      'Ninguna de estas entregas está en la hoja. Ambas deben venir de la misma tarea de Moodle.',
    commonest: 'Errores más comunes',
    table: 'Estudiantes por niveles',
    student: 'Estudiante',
    total: 'Superados',
    firstBug: 'Primer error',
    levelPassed: 'superado',
    see: (student, level) => `${student} falló ${level}: ver la ejecución`,
    passed: (passed, all) => `Superó ${passed} de ${all} niveles.`,
    firstFailure: (level) => `Primer fallo, en «${level}»:`,
  },
  pt: {
    drop: (task) => `Solte aqui o zip de envios da sua turma, ou uma pasta. A tarefa é: ${task}.`,
    dropMore: 'Solte aqui envios atrasados, ou a planilha de notas do Moodle.',
    chooseFiles: 'Escolher arquivos',
    chooseFolder: 'Escolher uma pasta',
    help: 'Junte a planilha de notas do Moodle, e ela volta com notas e comentários. Nada sai deste navegador: cada programa roda isolado, sem rede.',
    notConfined:
      'Este navegador não consegue isolar um programa da rede e dos dados guardados, então não pode corrigir uma turma. Tente outro.',
    problems: {
      nothing: 'Não há nenhum envio aí.',
      unreadable: 'Não foi possível ler esses arquivos.',
      'no-sheet':
        'Esse CSV não é uma planilha de notas em pontos, como a que se baixa de uma tarefa do Moodle.',
      interrupted: 'A correção parou porque o Python não iniciou. Nenhuma nota foi afetada.',
    },
    tooLarge: (students, mb) => `É muito de uma vez: o máximo é ${students} estudantes e ${mb} MB.`,
    unmarked: {
      'no-python': (files) => `Sem nota: nenhum arquivo .py foi encontrado em ${files}.`,
      several: (files) => `Sem nota: qual de ${files} é o programa?`,
      'too-large': (file) => `Sem nota: ${file} é grande demais para um programa.`,
      'not-text': (file) => `Sem nota: ${file} não é texto.`,
    },
    tooSlow: (seconds) =>
      `Sem nota: os níveis levaram mais de ${seconds} segundos. Ele faz pausas nos passos?`,
    waiting: 'Aguardando…',
    progress: (done, all) => `${done} de ${all} prontos`,
    pause: 'Pausar',
    goOn: 'Continuar',
    finished: (marked, all) => `Corrigidos: ${marked} de ${all}.`,
    downloadCsv: 'Baixar a tabela',
    downloadSheet: 'Baixar a planilha preenchida',
    sheetRead: (students) => `Planilha lida. Estudantes nela: ${students}. Agora junte os envios.`,
    sheetFilled: (filled, all) =>
      `Notas na planilha: ${filled} de ${all}; as outras ficam como estão. Envie-a na mesma tarefa do Moodle.`,
    noFeedback: 'Ela não tem coluna de comentários: ative os comentários de feedback na tarefa.',
    replaces: (count) => `Notas que já estavam na planilha e são substituídas: ${count}.`,
    notInSheet: (names) => `Não estão na planilha: ${names}.`,
    otherSheet:
      'Nenhum destes envios está na planilha. Os dois precisam vir da mesma tarefa do Moodle.',
    commonest: 'Erros mais comuns',
    table: 'Estudantes por níveis',
    student: 'Estudante',
    total: 'Passou',
    firstBug: 'Primeiro erro',
    levelPassed: 'passou',
    see: (student, level) => `${student} falhou em ${level}: ver a execução`,
    passed: (passed, all) => `Passou em ${passed} de ${all} níveis.`,
    firstFailure: (level) => `Primeira falha, em “${level}”:`,
  },
});
