/** Loopback, the private and link-local ranges, and names that only a local network resolves. */
const LOCAL_HOST = [
  /^(127|10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.[\d.]+$/,
  /^\[(::1\]|f[cd][\da-f]{2}:|fe80:)/,
  /^[^.[]+$|\.(local|lan|localhost|internal|home\.arpa)$/,
];

/** Whether a student at home could not open it. */
export function isLocalLink(link: string): boolean {
  const { hostname } = new URL(link);
  return LOCAL_HOST.some((pattern) => pattern.test(hostname));
}
