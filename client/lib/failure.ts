import type { Localized } from '../../shared/model/language';
import { RequestError } from '../../shared/protocol/errors';
import { errorText } from '../locales/errors';
import { say } from './language.svelte';

const UNREACHABLE: Localized = {
  en: 'The server can’t be reached. Check the connection and try again.',
  es: 'No se puede contactar con el servidor. Revisa la conexión e inténtalo de nuevo.',
  pt: 'Não foi possível contatar o servidor. Verifique a conexão e tente de novo.',
};

/** Why a request failed, in the reader's language. */
export function describeFailure(failure: unknown): string {
  return failure instanceof RequestError ? errorText(failure.code) : say(UNREACHABLE);
}
