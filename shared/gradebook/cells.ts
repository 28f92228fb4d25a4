// Keeps a student's text from being read as anything else by a spreadsheet.

/** Excel would drop a leading zero, round a long number, or see a date or an exponent. */
const NUMBER_LIKE = /^\d[\d .,/:eE-]*$/;
const KEPT_AS_TYPED = /^(0|[1-9]\d{0,10})$/;
const FORMULA_LIKE = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

export function asNoFormula(text: string): string {
  return FORMULA_LIKE.test(text) ? `'${text}` : text;
}

export function asText(text: string): string {
  if (FORMULA_LIKE.test(text)) return asNoFormula(text);
  return NUMBER_LIKE.test(text) && !KEPT_AS_TYPED.test(text) ? `="${text}"` : text;
}
