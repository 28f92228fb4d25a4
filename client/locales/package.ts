import { dictionary } from './dictionary';

export const PACKAGE_WORDS = dictionary({
  en: {
    unsaved: {
      platform:
        'The platform is not saving your work. Check the connection, or sign in again and reopen this in the same browser.',
      browser: 'This browser is not saving your work. It is lost when you close the page.',
    },
    tryAgain: 'Try to save again',
    unfinished: 'If you close this page, an unfinished attempt begins again.',
    inBrowser: 'Your progress is kept in this browser, and no teacher gets your score.',
    startAgain: 'Start again',
    startAgainHelp: 'This erases your attempts and your score, and draws new set-ups.',
    erase: 'Erase and start again',
    failed: 'The homework did not load. Check the connection, and reload the page.',
  },
  es: {
    unsaved: {
      platform:
        'La plataforma no está guardando tu trabajo. Revisa la conexión, o vuelve a iniciar sesión y abre esto en el mismo navegador.',
      browser: 'Este navegador no está guardando tu trabajo. Se perderá al cerrar la página.',
    },
    tryAgain: 'Intentar guardar de nuevo',
    unfinished: 'Si cierras esta página, un intento sin terminar empieza de nuevo.',
    inBrowser: 'Tu progreso se guarda en este navegador, y ningún docente recibe tu nota.',
    startAgain: 'Empezar de nuevo',
    startAgainHelp: 'Esto borra tus intentos y tu nota, y sortea nuevas situaciones.',
    erase: 'Borrar y empezar de nuevo',
    failed: 'La tarea no se cargó. Revisa la conexión y recarga la página.',
  },
  pt: {
    unsaved: {
      platform:
        'A plataforma não está salvando seu trabalho. Verifique a conexão, ou entre de novo e reabra isto no mesmo navegador.',
      browser: 'Este navegador não está salvando seu trabalho. Ele se perde ao fechar a página.',
    },
    tryAgain: 'Tentar salvar de novo',
    unfinished: 'Se você fechar esta página, uma tentativa não terminada recomeça.',
    inBrowser: 'Seu progresso fica neste navegador, e nenhum professor recebe sua nota.',
    startAgain: 'Recomeçar',
    startAgainHelp: 'Isto apaga suas tentativas e sua nota, e sorteia novas situações.',
    erase: 'Apagar e recomeçar',
    failed: 'A tarefa não carregou. Verifique a conexão e recarregue a página.',
  },
});
