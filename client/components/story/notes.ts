// What a story writes beside its processes: who you are, a ringing timer, a ticket sold.
import { FreeSpace } from '../../../shared/drawing/free-space';
import type { Point, Size } from '../../../shared/drawing/geometry';
import { between, ORIGIN } from '../../../shared/drawing/geometry';
import type { Markup } from '../../../shared/drawing/markup';
import { tag, text, widthOf } from '../../../shared/drawing/markup';
import type { Layout, Place } from '../../../shared/drawing/network/layout';
import type { Note } from '../../../shared/drawing/network/picture';
import { leads } from '../../../shared/drawing/network/processes';
import { drawCut } from '../../../shared/drawing/shapes';
import type { SceneNode } from '../../../shared/sim/scene';
import type { Frame } from '../../../shared/teaching/stories/film';
import type { Shot } from '../../../shared/teaching/stories/script';
import { say } from '../../lib/language.svelte';
import { NETWORK_WORDS } from '../../locales/network';
import { STORY_WORDS } from '../../locales/story';

/** The colours of a label, and of its writing. */
const TONES = {
  you: ['var(--ink)', 'var(--on-solid)'],
  plain: ['var(--sunken)', 'var(--ink)'],
  alert: ['var(--attention)', 'var(--ink)'],
  good: ['var(--right)', 'var(--on-solid)'],
  bad: ['var(--wrong)', 'var(--on-solid)'],
};

interface Label {
  writing: string;
  tone: keyof typeof TONES;
  ticket?: boolean;
}

const TEXT_SIZE = 12.5;
/** How far a note may hang below the picture, which its box leaves room for. */
export const OVERHANG = 6;

function sizeOf({ writing, ticket }: Label): Size {
  const width = widthOf(writing, TEXT_SIZE) * 1.05 + (ticket ? 18 : 10);
  return { width, height: ticket ? 24 : 19 };
}

/** Around the origin. A ticket has a notch in each end, and flies in `from` where it lay. */
function draw(label: Label, from = ORIGIN): Markup {
  const [fill, ink] = TONES[label.tone];
  const { width, height } = sizeOf(label);
  const [x, y] = [-width / 2, -height / 2];
  const writing = text(label.writing, ORIGIN, TEXT_SIZE, { fill: ink, 'font-weight': 700 });
  if (!label.ticket) return tag('rect', { x, y, width, height, rx: 6, fill }) + writing;
  const d = `M${x} ${y}H${-x}V-4a4 4 0 0 0 0 8V${-y}H${x}V4a4 4 0 0 0 0-8Z`;
  const style = `--from: translate(${from.x}px, ${from.y}px)`;
  return tag('g', { class: 'ticket', style }, tag('path', { d, fill }), writing);
}

/** Outside the circle of processes where it can be, since the messages are inside. */
function spotsFor(node: SceneNode, label: Label, { places, radius }: Layout): Point[] {
  const { x, y, island } = places.get(node.id) as Place;
  const { width, height } = sizeOf(label);
  const rows = [0, 1].map((row) => row * 21 + height / 2);
  const below = rows.map((row) => ({ x, y: y + radius * 1.22 + row }));
  const above = rows.map((row) => ({ x, y: y - radius * (leads(node) ? 1.85 : 1.22) - row }));
  const outwards = x < island.oval.box.x - 1 ? -1 : 1;
  const beside = [1, -1].map((way) => ({ x: x + way * outwards * (radius * 1.3 + width / 2), y }));
  const [outside, inside] = y < island.oval.box.y ? [above, below] : [below, above];
  const [first, second] = label.tone === 'you' ? [beside.slice(0, 1), outside] : [outside, beside];
  return [...first, ...second, ...inside];
}

/**
 * A cut between two stretches of the circle. The usual drawing regroups the processes instead,
 * which on a phone leaves no room for their messages.
 */
export function cutOn({ scene: { sides } }: Frame, { places }: Layout): Note[] {
  const seated = [...places];
  const [from, to] = seated.flatMap(([id, place], at) => {
    const [nextId, next] = seated[(at + 1) % seated.length] ?? [id, place];
    const apart = sides?.some((side) => side.includes(id) !== side.includes(nextId));
    return apart ? between(place, next, 0.5) : [];
  });
  if (!from || !to) return [];
  const markup = drawCut(between(from, to, -0.25), between(from, to, 1.25), 5);
  return [{ box: { ...ORIGIN, width: 0, height: 0 }, markup }];
}

/** A ticket is sold only `atEnd`, once the run has shown who leads. */
export function notesOn(shot: Shot, frame: Frame, atEnd: boolean, layout: Layout): Note[] {
  const words = say(STORY_WORDS);
  const { places, radius, size } = layout;
  const { ticket } = shot;
  const { nodes } = frame.scene;
  const sellers = atEnd ? nodes.filter((node) => leads(node) && !node.stale) : [];
  const middle = { x: size.width / 2, y: size.height * 0.53 };

  function labelsOf(node: SceneNode): Label[] {
    const labels: Label[] = node.id === shot.you ? [{ writing: words.you, tone: 'you' }] : [];
    if (node.down) labels.push({ writing: say(NETWORK_WORDS).down, tone: 'plain' });
    if (ticket !== undefined && sellers.includes(node)) {
      const tone = sellers.length > 1 || shot.soldBefore ? 'bad' : 'good';
      const writing = (shot.soldBefore ? words.soldAgain : words.sold)(ticket);
      labels.push({ writing, tone, ticket: true });
    }
    if (node.timer === 0) labels.push({ writing: words.timerRings, tone: 'alert' });
    const own = frame.notes.get(node.id) ?? [];
    return [...labels, ...own.map((note): Label => ({ writing: say(note), tone: 'plain' }))];
  }

  const space = new FreeSpace({ ...size, height: size.height + OVERHANG });
  for (const node of nodes) {
    const { x, y } = places.get(node.id) as Place;
    const crown = leads(node) ? radius * 0.8 : 0;
    space.take({ x, y: y - crown / 2, width: 2 * radius, height: 2 * radius + crown });
  }
  const notes = nodes.flatMap((node) =>
    labelsOf(node).flatMap((label) => {
      const box = space.find(sizeOf(label), spotsFor(node, label, layout));
      return box ? { box, markup: draw(label, { x: middle.x - box.x, y: middle.y - box.y }) } : [];
    }),
  );
  if (ticket === undefined || !atEnd || sellers.length > 0) return notes;
  const unsold: Label = { writing: words.unsold(ticket), tone: 'alert', ticket: true };
  return [...notes, { box: { ...middle, ...sizeOf(unsold) }, markup: draw(unsold) }];
}
