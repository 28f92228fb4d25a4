import { parseJson } from '../../shared/model/json';
import { LIMITS } from '../../shared/model/limits';
import { InvalidFile } from '../../shared/model/problems';

/** Throws `InvalidFile`. */
export async function readJsonFile(file: File): Promise<unknown> {
  const limit = LIMITS.fileBytes;
  if (file.size > limit) throw new InvalidFile([{ type: 'too-many-bytes', path: [], limit }]);
  return parseJson(await file.text());
}
