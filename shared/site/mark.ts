/** The name of the `<meta>` that makes a page a plain site's. */
export const SITE_MARK = 'ringleader-site';

/** The id of the `<script>` in which a package's page holds its course. */
export const COURSE_ID = 'packaged-course';
