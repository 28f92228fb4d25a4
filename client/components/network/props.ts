import type { Snippet } from 'svelte';
import type { Layout } from '../../../shared/drawing/network/layout';
import type { Note } from '../../../shared/drawing/network/picture';
import type { Algorithm } from '../../../shared/model/algorithm';
import type { ProcessId } from '../../../shared/model/message';
import type { Scene, SceneArrow } from '../../../shared/sim/scene';

export interface NetworkProps {
  algorithm: Algorithm;
  scene: Scene;
  label?: string;
  /** The process that has just acted. */
  highlight?: ProcessId;
  /** The highlighted process answered wrongly. */
  slip?: 'mistake' | 'refused';
  /** What it sent, by serial. Among many messages, these stand out. */
  justSent?: readonly number[];
  /** Ids that are still a secret, and are drawn as "?". */
  hiddenIds?: readonly ProcessId[];
  /** Labels of the caller's own, in place of the captions. */
  notes?: (layout: Layout) => Note[];
  /** Makes each process a button. */
  onpick?: (id: ProcessId) => void;
  selected?: readonly ProcessId[];
  /** Makes each message that waits or is on its way a button. */
  onpickmessage?: (arrow: SceneArrow) => void;
  /** By serial. */
  selectedMessages?: readonly number[];
  /** Makes each edge of a graph a button. */
  onpickedge?: (a: ProcessId, b: ProcessId) => void;
  /** Buttons to show beside the process or message (by serial) that `menuAt` names. */
  menu?: Snippet;
  menuAt?: { process: ProcessId } | { message: number };
  /** Escape was pressed, or something else tapped. */
  onmenuclose?: () => void;
}
