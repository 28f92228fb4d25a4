// Turns the built client into a plain site, or a SCORM 1.2 package. The command and the page share it.
import { escape } from '../drawing/markup';
import type { CourseFile } from '../teaching/course/course';
import { COURSE_ID, SITE_MARK } from './mark';

export const PAGE_FILE = 'index.html';
export const CONTENTS_FILE = 'contents.json';
export const MANIFEST_FILE = 'imsmanifest.xml';

/** What the build writes into `CONTENTS_FILE`. */
export interface Contents {
  /** As built, before a server or a site fills it in. */
  page: string;
  files: string[];
}

export interface SiteOptions {
  programs?: boolean;
  /** Makes it a package, which opens on this course. */
  course?: CourseFile;
}

/** By their paths. */
export type Files = Record<string, Uint8Array>;

/** Browsers load no module from a disk, and a teacher's first try is a double click. */
const ON_A_DISK = `<script>
if (location.protocol === 'file:') document.querySelector('script[type=module]').onerror = function () {
  document.body.innerHTML = '<div class="card stack" role="alert">' +
    '<p>These files do not open from a disk. Upload them to a web server or a learning platform.</p>' +
    '<p lang="es">Estos archivos no se abren desde un disco. Súbelos a un servidor web o a un campus virtual.</p>' +
    '<p lang="pt">Estes arquivos não abrem de um disco. Envie-os a um servidor web ou a um ambiente virtual.</p></div>';
};
</script>`;

export function isSitePage(html: string): boolean {
  return html.includes(`<meta name="${SITE_MARK}"`);
}

function pageOf(built: string, { programs, course }: SiteOptions): string {
  const mark = `<meta name="${SITE_MARK}" content="${programs ? 'programs' : ''}" />`;
  // No text of a teacher's may close the script.
  const json = JSON.stringify(course)?.replaceAll('<', '\\u003c');
  const held = json ? `<script id="${COURSE_ID}" type="application/json">${json}</script>` : '';
  return built.replace(/<base [^>]*>/, mark).replace('</body>', () => `${held}${ON_A_DISK}</body>`);
}

function manifestOf({ title }: CourseFile, paths: readonly string[]): string {
  // XML has no way to write most control characters.
  const name = `<title>${escape(title.replace(/\p{Cc}/gu, ' '))}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="ringleader" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      ${name}
      <item identifier="homework" identifierref="page" isvisible="true">${name}</item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${PAGE_FILE}">
${paths.map((path) => `      <file href="${escape(path)}" />`).join('\n')}
    </resource>
  </resources>
</manifest>
`;
}

/** `read` gives a file of the built client, or of a site: a site can make further ones. */
export async function siteFiles(
  read: (path: string) => Promise<Uint8Array>,
  options: SiteOptions,
): Promise<Files> {
  const built = JSON.parse(new TextDecoder().decode(await read(CONTENTS_FILE))) as Contents;
  const paths = built.files.filter((path) => options.programs || !path.startsWith('programs/'));
  const texts: Record<string, string> = {
    [CONTENTS_FILE]: JSON.stringify({ ...built, files: paths }),
    [PAGE_FILE]: pageOf(built.page, options),
  };
  if (options.course)
    texts[MANIFEST_FILE] = manifestOf(options.course, [...Object.keys(texts), ...paths]);
  return Object.fromEntries([
    ...(await Promise.all(paths.map(async (path) => [path, await read(path)]))),
    ...Object.entries(texts).map(([path, text]) => [path, new TextEncoder().encode(text)]),
  ]);
}
