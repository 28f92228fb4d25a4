import { mount, unmount } from 'svelte';
import type { Timeline } from '../../../shared/referee/timeline';
import theme from '../../styles/theme.css?raw';
import Slide from './Slide.svelte';

/** The theme gives each colour's light value first, and slides are light whatever the screen. */
function lightValueOf(variable: string): string {
  return new RegExp(`${variable}: ([^;]+);`).exec(theme)?.[1] ?? 'none';
}

/** An SVG file that needs no style sheet, script or font of ours. */
export function slideOf(timeline: Timeline, position: number): Blob {
  const target = document.createElement('div');
  const slide = mount(Slide, { target, props: { timeline, position } });
  const markup = new XMLSerializer()
    .serializeToString(target.querySelector('svg') as SVGSVGElement)
    .replaceAll('<!---->', '')
    .replaceAll(/var\((--[\w-]+)\)/g, (_match, variable: string) => lightValueOf(variable));
  void unmount(slide);
  return new Blob([markup], { type: 'image/svg+xml' });
}
