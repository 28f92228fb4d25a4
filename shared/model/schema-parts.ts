import { z } from 'zod';
import type { Expected } from './causes';
import type { Path, Problem } from './problems';
import { InvalidFile, MOST_PROBLEMS, sketch } from './problems';
import { closestWord } from './spelling';

// Otherwise zod tries `new Function`, which the pages' Content-Security-Policy forbids.
z.config({ jitless: true });

type Issue = z.core.$ZodIssue;
type Fields = Record<string, z.ZodType>;
type Parsed<Shape extends Fields> = z.output<z.ZodObject<Shape, z.core.$strict>>;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function report(context: z.RefinementCtx, problems: readonly Problem[]): void {
  for (const problem of problems.slice(0, MOST_PROBLEMS)) {
    const { path, type } = problem;
    context.addIssue({ code: 'custom', message: type, path: [...path], params: { problem } });
  }
}

/** Looks a value over first: what the guard refuses, the schema never walks. */
export function guarded<Value>(
  schema: z.ZodType<Value>,
  guard: (value: unknown) => Problem[],
): z.ZodType<Value> {
  return z.preprocess((value, context) => {
    report(context, guard(value));
    return value;
  }, schema);
}

export function wholeNumber(min: number, max: number): z.ZodNumber {
  return z.number().min(min, { abort: true }).max(max, { abort: true }).int();
}

/** One of these names, in any letter case and with stray spaces. */
export function nameAmong<const Name extends string>(names: readonly Name[]): z.ZodType<Name> {
  const meant = (typed: unknown): unknown =>
    names.find((name) => typeof typed === 'string' && name === typed.trim().toLowerCase());
  return z.preprocess((typed) => meant(typed) ?? typed, z.enum(names));
}

export function list<Item>(item: z.ZodType<Item>, most: number, least = 0): z.ZodType<Item[]> {
  return guarded(z.array(item).min(least).max(most), (value) =>
    Array.isArray(value) && value.length > most
      ? [{ type: 'too-many', path: [], limit: most }]
      : [],
  );
}

function unknownFields(value: unknown, known: readonly string[]): Problem[] {
  if (!isObject(value)) return [];
  return Object.keys(value)
    .filter((key) => !known.includes(key))
    .slice(0, MOST_PROBLEMS)
    .map((key) => ({
      type: 'unknown-field',
      path: [key],
      known,
      suggestion: closestWord(key, known),
    }));
}

/** An object with these fields and no others. */
export function fields<Shape extends Fields>(shape: Shape): z.ZodType<Parsed<Shape>> {
  const known = Object.keys(shape);
  return guarded(z.strictObject(shape), (value) => unknownFields(value, known));
}

/** An object of one of several shapes, each told from the others by the field that is its key. */
export function oneOf<Shapes extends Record<string, Fields>>(
  shapes: Shapes,
): z.ZodType<{ [Tag in keyof Shapes]: Parsed<Shapes[Tag]> }[keyof Shapes]> {
  const tags = Object.keys(shapes);
  const everyField = [...new Set(Object.values(shapes).flatMap(Object.keys))];
  const union = z.union(Object.values(shapes).map((shape) => z.strictObject(shape)));

  return guarded(union as z.ZodType as z.ZodType<never>, (value) => {
    if (!isObject(value)) return [wrongType([], 'object', value)];
    const [tag, another] = tags.filter((candidate) => candidate in value);
    if (tag && !another) return unknownFields(value, Object.keys(shapes[tag] ?? {}));
    const unknown = unknownFields(value, everyField);
    return unknown.length > 0 ? unknown : [{ type: 'one-of', path: [], fields: tags }];
  });
}

/** A value of one of several types, which a message names together as `expected`. */
export function either<A, B>(
  expected: Expected,
  a: z.ZodType<A>,
  b: z.ZodType<B>,
): z.ZodType<A | B> {
  return z.union([a, b], { error: expected });
}

function wrongType(path: Path, expected: Expected, value: unknown): Problem {
  if (value === undefined) return { type: 'missing', path };
  return { type: 'wrong-type', path, expected, found: sketch(value) };
}

const TYPE_NAMES: Partial<Record<string, Expected>> = {
  array: 'list',
  string: 'text',
  number: 'number',
  int: 'whole-number',
  boolean: 'boolean',
};

function problemsOf(issue: Issue, outer: Path): Problem[] {
  const path = [...outer, ...(issue.path as Path)];
  switch (issue.code) {
    case 'custom':
      return [{ ...(issue.params?.problem as Problem), path }];
    case 'invalid_type':
      return [wrongType(path, TYPE_NAMES[issue.expected] ?? 'object', issue.input)];
    case 'too_small': {
      const type = issue.origin === 'array' ? 'too-few' : 'too-small';
      return [{ type, path, limit: Number(issue.minimum) }];
    }
    case 'too_big': {
      const limit = Number(issue.maximum);
      if (issue.origin === 'string') return [{ type: 'too-long', path, limit }];
      return [{ type: issue.origin === 'array' ? 'too-many' : 'too-large', path, limit }];
    }
    case 'invalid_value': {
      if (issue.input === undefined) return [{ type: 'missing', path }];
      const known = issue.values.map(String);
      const found: unknown = issue.input;
      const suggestion = typeof found === 'string' ? closestWord(found, known) : undefined;
      return [{ type: 'unknown-value', path, found: sketch(found), known, suggestion }];
    }
    case 'invalid_union': {
      const meant = issue.errors.find((branch) => !branch.some(rulesOutBranch));
      if (meant) return meant.flatMap((inner) => problemsOf(inner, path));
      return [wrongType(path, issue.message as Expected, issue.input)];
    }
    default:
      return [wrongType(path, 'object', issue.input)];
  }
}

function rulesOutBranch({ code, path }: Issue): boolean {
  return path.length === 0 && ['unrecognized_keys', 'invalid_type', 'invalid_value'].includes(code);
}

/** Throws `InvalidFile`. */
export function parseWith<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const parsed = schema.safeParse(value, { reportInput: true });
  if (parsed.success) return parsed.data;
  const issues = parsed.error.issues.slice(0, MOST_PROBLEMS);
  throw new InvalidFile(issues.flatMap((issue) => problemsOf(issue, [])));
}
