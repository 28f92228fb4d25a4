import { dictionary } from './dictionary';

export const CONNECTION_WORDS = dictionary({
  en: { offline: 'No connection. Reconnecting…', reload: 'Reload' },
  es: { offline: 'Sin conexión. Reconectando…', reload: 'Recargar' },
  pt: { offline: 'Sem conexão. Reconectando…', reload: 'Recarregar' },
});
