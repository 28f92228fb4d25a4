import type { Browser, Locator, Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';

export const STAGE_SIZE = { width: 1920, height: 1080 };
export const FRAMES_A_SECOND = 15;

const ADVANCING_KEYS = [' ', 'Enter', 'ArrowRight', 'ArrowDown', 'PageDown'];

/**
 * The one view that the audience sees. Its tiles are live pictures of separate browsers: frames in
 * one page would share their storage, and so be one student.
 */
export class Stage {
  /** Until the first caption, the room is still being set up. */
  hasBegun = false;
  readonly #imageIds = new Map<Page, string>();
  #onKey: (() => void) | undefined;

  private constructor(readonly page: Page) {}

  /** A stage in a window follows the window's size. */
  static async open(browser: Browser, { windowed }: { windowed: boolean }): Promise<Stage> {
    const stage = new Stage(await browser.newPage({ viewport: windowed ? null : STAGE_SIZE }));
    await stage.page.setContent(await readFile(new URL('stage.html', import.meta.url), 'utf8'));
    await stage.page.exposeFunction('pressed', (key: string) => {
      if (ADVANCING_KEYS.includes(key)) stage.#onKey?.();
    });
    await stage.page.evaluate('addEventListener("keydown", ({ key }) => pressed(key))');
    return stage;
  }

  onAdvancingKey(listener: () => void): void {
    this.#onKey = listener;
  }

  async mirror(source: Page, screen: 'projector' | 'phone'): Promise<void> {
    const id = screen === 'phone' ? `phone-${this.#imageIds.size}` : screen;
    this.#imageIds.set(source, id);
    if (screen === 'phone') await this.#addPhone(id);
    await source.screencast.start({
      size: source.viewportSize() ?? undefined,
      quality: 90,
      fps: FRAMES_A_SECOND,
      // A frame may still be on its way when the stage closes.
      onFrame: ({ data }) => this.#draw(id, data).catch(() => undefined),
    });
  }

  /** Shows that phone large. */
  async takeInHand(phone: Page): Promise<void> {
    await this.page.evaluate((id) => {
      const image = document.querySelector<HTMLImageElement>(`#${id}`)!;
      document.querySelector('.in-hand')?.classList.remove('in-hand');
      image.parentElement!.classList.add('in-hand');
      if (image.src) document.querySelector<HTMLImageElement>('#in-hand')!.src = image.src;
    }, this.#imageIds.get(phone));
  }

  async showTap(control: Locator, durationMs: number): Promise<void> {
    await this.takeInHand(control.page());
    await control.scrollIntoViewIfNeeded();
    const box = await control.boundingBox();
    const screen = control.page().viewportSize();
    if (!box || !screen) return;
    const left = `${(100 * (box.x + box.width / 2)) / screen.width}%`;
    const top = `${(100 * (box.y + box.height / 2)) / screen.height}%`;
    await this.page.locator('#finger').evaluate(
      (finger, { place, duration }) => {
        Object.assign(finger.style, place);
        finger.animate({ opacity: [0, 1, 1, 1, 0], scale: [1.6, 1, 1, 0.7, 1] }, duration);
      },
      { place: { left, top }, duration: durationMs },
    );
  }

  async caption(text: string): Promise<void> {
    this.hasBegun = true;
    await this.page.locator('#caption').evaluate((line, said) => (line.textContent = said), text);
  }

  async #addPhone(id: string): Promise<void> {
    await this.page.evaluate((imageId) => {
      const tile = document.importNode(document.querySelector('template')!.content, true);
      tile.querySelector('img')!.id = imageId;
      document.querySelector('#phones')!.append(tile);
    }, id);
  }

  async #draw(id: string, jpeg: Buffer): Promise<void> {
    await this.page.evaluate(
      ({ imageId, source }) => {
        const shown = `#${imageId}, main:has(.in-hand > #${imageId}) #in-hand`;
        for (const image of document.querySelectorAll<HTMLImageElement>(shown)) image.src = source;
      },
      { imageId: id, source: `data:image/jpeg;base64,${jpeg.toString('base64')}` },
    );
  }
}
