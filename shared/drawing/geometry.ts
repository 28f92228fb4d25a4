export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Given by its centre. */
export interface Box extends Point, Size {}

/** A quadratic curve: its start, its control point and its end. */
export type Curve = [Point, Point, Point];

export const ORIGIN: Point = { x: 0, y: 0 };

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function towards(from: Point, to: Point, length: number): Point {
  return between(from, to, length / (distance(from, to) || 1));
}

export function overlap(a: Box, b: Box): boolean {
  return (
    Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height
  );
}

export function pointOn([start, control, end]: Curve, share: number): Point {
  return between(between(start, control, share), between(control, end, share), share);
}

/** A positive `bend` bows to the traveller's left. It stops `gap` short of each end. */
export function curveBetween(from: Point, to: Point, bend: number, gap: number): Curve {
  const middle = between(from, to, 0.5);
  const left = { x: middle.x + to.y - from.y, y: middle.y - to.x + from.x };
  const control = towards(middle, left, bend);
  return [towards(from, control, gap), control, towards(to, control, gap + 1)];
}
