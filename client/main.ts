import type { Component } from 'svelte';
import { mount } from 'svelte';
import { pathSegments } from './lib/address';
import Home from './screens/home/Home.svelte';
import Student from './screens/student/Student.svelte';
import './styles/theme.css';
import './styles/controls.css';

/**
 * What a phone needs to play is one file: in pieces, headers and worse compression add a quarter.
 * The other screens load only when opened, so a phone never pays for the console or the explorer.
 */
async function screenFor(page: string | undefined): Promise<{ default: Component }> {
  switch (page) {
    case 'join':
      return { default: Student };
    case 'teach':
      return import('./screens/teacher/Teacher.svelte');
    case 'projector':
      return import('./screens/projector/Projector.svelte');
    case 'run':
      return import('./screens/run/SavedRun.svelte');
    case 'explore':
      return import('./screens/explore/Explore.svelte');
    default:
      return { default: Home };
  }
}

void screenFor(pathSegments()[0]).then((screen) =>
  mount(screen.default, { target: document.body }),
);
