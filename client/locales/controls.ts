import { dictionary } from './dictionary';

export const CONTROL_WORDS = dictionary({
  en: {
    close: 'Close',
    cancel: 'Cancel',
    dismiss: 'Dismiss',
    done: 'Done.',
    loading: 'Loading…',
    tryAgain: 'Try again',
    unreachable: 'The server can’t be reached. Check the connection and try again.',
    language: 'Language',
    between: (least: string, most: string, whole: boolean) =>
      `Type a ${whole ? 'whole ' : ''}number from ${least} to ${most}.`,
    showMore: (shown: number, all: number) => `Show more (${shown} of ${all} shown)`,
  },
  es: {
    close: 'Cerrar',
    cancel: 'Cancelar',
    dismiss: 'Descartar',
    done: 'Hecho.',
    loading: 'Cargando…',
    tryAgain: 'Reintentar',
    unreachable: 'No se puede contactar con el servidor. Revisa la conexión e inténtalo de nuevo.',
    language: 'Idioma',
    between: (least, most, whole) =>
      `Escribe un número ${whole ? 'entero ' : ''}de ${least} a ${most}.`,
    showMore: (shown, all) => `Mostrar más (${shown} de ${all})`,
  },
  pt: {
    close: 'Fechar',
    cancel: 'Cancelar',
    dismiss: 'Dispensar',
    done: 'Feito.',
    loading: 'Carregando…',
    tryAgain: 'Tentar de novo',
    unreachable: 'Não foi possível contatar o servidor. Verifique a conexão e tente de novo.',
    language: 'Idioma',
    between: (least, most, whole) =>
      `Digite um número ${whole ? 'inteiro ' : ''}de ${least} a ${most}.`,
    showMore: (shown, all) => `Mostrar mais (${shown} de ${all})`,
  },
});
