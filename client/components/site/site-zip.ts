import { zipSync } from 'fflate';
import { siteFiles } from '../../../shared/site';
import type { CourseFile } from '../../../shared/teaching/course/course';

async function read(path: string): Promise<Uint8Array> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** From the files that this page came with, so it works on a server and on a site alike. */
export async function siteZip(course?: CourseFile): Promise<Blob> {
  const zip = zipSync(await siteFiles(read, { course })) as Uint8Array<ArrayBuffer>;
  return new Blob([zip], { type: 'application/zip' });
}
