/** For a heading that replaces the control just used, so that the keyboard keeps its place. */
export function takeFocus(element: HTMLElement): void {
  element.tabIndex = -1;
  element.style.outline = 'none';
  element.focus({ preventScroll: true });
}
