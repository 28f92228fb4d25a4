import { dictionary } from './dictionary';

export const SETTINGS_WORDS = dictionary({
  en: {
    pace: 'Pace',
    clock: 'A bot answers for an idle student',
    clockHelp: 'They take the seat back with a tap. A disconnected seat always goes to a bot.',
    idleSeconds: 'Seconds before a bot answers',
    botPace: 'Seconds between a bot’s moves',
    selfPaced: 'Lab: each table goes on to the next lesson by itself',
    joining: 'Joining',
    askStudentNumber: 'Ask for a student number',
    studentNumberHelp: 'Only you see it, here and in the CSV files.',
    thisRoom: 'This room',
    secret:
      'This page’s address is the key to the room. Bookmark it to come back from another computer, and keep it off the big screen.',
    projectorLink: 'Projector link, for another computer',
    assistantLink: 'Assistant’s link',
    assistantHelp: 'It opens this console, results included, but can’t delete the room.',
    youAssist: 'With an assistant’s link, you can’t delete the room.',
    copyRoom: 'Copy the room',
    copyHelp:
      'For another section or year: the same course and settings, with new set-ups and no students, marks or roster.',
    deleteRoom: 'Delete the room',
    deleteHelp: (code: string) =>
      `Room ${code}, its names, results and replay links are erased, and can’t be brought back. Download the results first if you need them.`,
    deleteForGood: 'Delete for good',
  },
  es: {
    pace: 'Ritmo',
    clock: 'Un bot responde por quien no juega',
    clockHelp: 'Se recupera el puesto con un toque. Un puesto sin conexión siempre pasa a un bot.',
    idleSeconds: 'Segundos hasta que responde un bot',
    botPace: 'Segundos entre las jugadas de un bot',
    selfPaced: 'Laboratorio: cada mesa pasa a la siguiente lección por su cuenta',
    joining: 'Entrada',
    askStudentNumber: 'Pedir el número de estudiante',
    studentNumberHelp: 'Solo lo ves tú, aquí y en los archivos CSV.',
    thisRoom: 'Esta sala',
    secret:
      'La dirección de esta página es la llave de la sala. Guárdala para volver desde otro equipo, y no la muestres en la pantalla grande.',
    projectorLink: 'Enlace del proyector, para otro equipo',
    assistantLink: 'Enlace para ayudantes',
    assistantHelp: 'Abre esta consola, con los resultados, pero no puede eliminar la sala.',
    youAssist: 'Con un enlace de ayudante no puedes eliminar la sala.',
    copyRoom: 'Copiar la sala',
    copyHelp:
      'Para otro grupo u otro año: el mismo curso y los mismos ajustes, con situaciones nuevas y sin estudiantes, notas ni lista.',
    deleteRoom: 'Eliminar la sala',
    deleteHelp: (code) =>
      `Se borran la sala ${code}, sus nombres, resultados y enlaces de repetición, sin vuelta atrás. Descarga antes los resultados si los necesitas.`,
    deleteForGood: 'Eliminar para siempre',
  },
  pt: {
    pace: 'Ritmo',
    clock: 'Um bot responde por quem não joga',
    clockHelp: 'Um toque retoma o lugar. Um lugar sem conexão sempre passa para um bot.',
    idleSeconds: 'Segundos até um bot responder',
    botPace: 'Segundos entre as jogadas de um bot',
    selfPaced: 'Laboratório: cada mesa passa à próxima lição por conta própria',
    joining: 'Entrada',
    askStudentNumber: 'Pedir a matrícula',
    studentNumberHelp: 'Só você a vê, aqui e nos arquivos CSV.',
    thisRoom: 'Esta sala',
    secret:
      'O endereço desta página é a chave da sala. Guarde-o para voltar de outro computador, e não o mostre no telão.',
    projectorLink: 'Link do projetor, para outro computador',
    assistantLink: 'Link para monitores',
    assistantHelp: 'Abre este painel, com os resultados, mas não pode excluir a sala.',
    youAssist: 'Com um link de monitor, você não pode excluir a sala.',
    copyRoom: 'Copiar a sala',
    copyHelp:
      'Para outra turma ou outro ano: o mesmo curso e as mesmas configurações, com novas situações e sem estudantes, notas nem lista.',
    deleteRoom: 'Excluir a sala',
    deleteHelp: (code) =>
      `A sala ${code}, seus nomes, resultados e links de replay são apagados, sem volta. Baixe os resultados antes, se precisar deles.`,
    deleteForGood: 'Excluir para sempre',
  },
});
