// First, so that a component's own styles win.
import './styles/theme.css';
import './styles/controls.css';
import './styles/phone.css';
import type { Component } from 'svelte';
import { mount, unmount } from 'svelte';
import { COURSE_ID } from '../shared/site/mark';
import { isSite, pathSegments } from './lib/address';
import { cleanLink } from './lib/clean-link';
import { prefetchRun } from './lib/runs';
import { surviveTranslation } from './lib/translators';
import Home from './screens/home/Home.svelte';
import Student from './screens/student/Student.svelte';

/**
 * What a phone needs to play is one file: in pieces, headers and worse compression add a quarter.
 * The other screens load only when opened, so a phone never pays for the console or the explorer.
 */
async function screenFor(page: string | undefined): Promise<{ default: Component }> {
  switch (page) {
    case 'package':
      return import('./screens/package/Package.svelte');
    case 'join':
      return { default: Student };
    case 'teach':
      return pathSegments()[1]
        ? import('./screens/teacher/Teacher.svelte')
        : import('./screens/home/Teach.svelte');
    case 'projector':
      return import('./screens/projector/Projector.svelte');
    case 'run': {
      const [, code, run] = pathSegments();
      if (code && run) prefetchRun(code, run);
      return import('./screens/run/SavedRun.svelte');
    }
    case 'explore':
      return import('./screens/explore/Explore.svelte');
    default:
      return { default: Home };
  }
}

/** A site has no rooms, whatever its address asks for. */
function pageWanted(): string | undefined {
  const [page, code] = pathSegments();
  if (!isSite()) return page === 'package' ? undefined : page;
  const isFront = !new URLSearchParams(location.search).has('page');
  if (isFront && document.getElementById(COURSE_ID)) return 'package';
  return page === 'run' && !code ? page : 'explore';
}

/** index.html has the sentence, for when this script itself does not arrive. */
function sayNotLoaded(cause: unknown): void {
  console.error(cause);
  document.querySelector('script[type=module]')?.dispatchEvent(new Event('error'));
}

let shown: { page: string | undefined; screen: object } | undefined;

async function showScreen(): Promise<void> {
  const page = pageWanted();
  if (shown && shown.page === page) return;
  const loaded = await screenFor(page).catch(sayNotLoaded);
  if (!loaded) return;
  if (shown) await unmount(shown.screen);
  shown = { page, screen: mount(loaded.default, { target: document.body }) };
}

history.replaceState(history.state, '', cleanLink(location.href));
surviveTranslation();
addEventListener('popstate', showScreen);
// index.html may have found the browser too old.
if (!document.getElementById('stopped')) void showScreen();
