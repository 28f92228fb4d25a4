export { expect } from '@playwright/test';
export { PHONE, PROJECTOR } from '../../driver/classroom';
export * from './accessibility';
export { test as testWithoutServer } from './page-errors';
export * from './plays';
export { test } from './rooms';

export function button(page, name) {
  return page.getByRole('button', { name, exact: true });
}
