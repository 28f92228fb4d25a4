import { dictionary } from './dictionary';

export const CONSOLE_WORDS = dictionary({
  en: {
    room: (code: string) => `Room ${code}`,
    sections: 'Console',
    tabs: {
      live: 'This round',
      next: 'Next round',
      students: 'Students',
      results: 'Results',
      settings: 'Settings',
    },
    openProjector: 'Open the projector',
    storageFailing:
      'The server can’t write to its disk, so every move is being refused. What was accepted is safe. Free some space or mend the data folder, and play goes on.',
  },
  es: {
    room: (code) => `Sala ${code}`,
    sections: 'Consola',
    tabs: {
      live: 'Esta ronda',
      next: 'Próxima ronda',
      students: 'Estudiantes',
      results: 'Resultados',
      settings: 'Ajustes',
    },
    openProjector: 'Abrir el proyector',
    storageFailing:
      'El servidor no puede escribir en su disco y rechaza todas las jugadas. Lo ya aceptado está a salvo. Libera espacio o repara la carpeta de datos, y el juego seguirá.',
  },
  pt: {
    room: (code) => `Sala ${code}`,
    sections: 'Console',
    tabs: {
      live: 'Esta rodada',
      next: 'Próxima rodada',
      students: 'Estudantes',
      results: 'Resultados',
      settings: 'Ajustes',
    },
    openProjector: 'Abrir o projetor',
    storageFailing:
      'O servidor não consegue gravar no disco e está recusando todas as jogadas. O que já foi aceito está salvo. Libere espaço ou conserte a pasta de dados, e o jogo continua.',
  },
});
