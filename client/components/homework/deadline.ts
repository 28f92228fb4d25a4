import { locale } from '../../lib/language.svelte';

const HALF_YEAR_MS = 180 * 86_400_000;

/** In the reader's time zone, which it names. */
export function deadlineText(due: number): string {
  return new Intl.DateTimeFormat(locale(), {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: Math.abs(due - Date.now()) > HALF_YEAR_MS ? 'numeric' : undefined,
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  }).format(due);
}

/** A deadline lasts to the end of its minute. */
export function hasPassed(due: number): boolean {
  return Math.floor(Date.now() / 60_000) > Math.floor(due / 60_000);
}

/** The end of the day, a week from now. */
export function usualDeadline(): number {
  return new Date(Date.now() + 7 * 86_400_000).setHours(23, 59, 0, 0);
}

/** As a `datetime-local` field holds it. */
export function localTime(due: number): string {
  const date = new Date(due);
  return new Date(due - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function percentText(score: number | undefined): string {
  if (score === undefined) return '–';
  return new Intl.NumberFormat(locale(), { style: 'percent' }).format(score / 100);
}
