import type { Component } from 'svelte';
import { mount } from 'svelte';
import { pathSegments } from './lib/address';
import './styles/theme.css';
import './styles/controls.css';

type Screen = Promise<{ default: Component }>;

/** Each screen loads only when opened, so a phone never pays for the console or the explorer. */
function screenFor(page: string | undefined): Screen {
  switch (page) {
    case 'join':
      return import('./screens/student/Student.svelte');
    case 'teach':
      return import('./screens/teacher/Teacher.svelte');
    case 'projector':
      return import('./screens/projector/Projector.svelte');
    case 'run':
      return import('./screens/run/SavedRun.svelte');
    case 'explore':
      return import('./screens/explore/Explore.svelte');
    default:
      return import('./screens/home/Home.svelte');
  }
}

void screenFor(pathSegments()[0]).then((screen) =>
  mount(screen.default, { target: document.body }),
);
