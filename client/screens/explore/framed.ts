import { basePath, isSite } from '../../lib/address';

/** Whether another page shows this one in a frame. Only the explorer lets itself be shown so. */
export const FRAMED = window !== top;

/** In a frame, a server's link that leaves the explorer would lead to an error page. */
export function leaveInNewTab({ target }: MouseEvent): void {
  const link = (target as Element).closest('a');
  if (FRAMED && !isSite() && link && !link.pathname.startsWith(`${basePath()}explore`))
    link.target = '_blank';
}
