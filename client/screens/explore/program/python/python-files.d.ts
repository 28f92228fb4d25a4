/** Made by scripts/python-files.ts. Addresses are relative to the app's base. */
declare module 'virtual:python-files' {
  const files: {
    parts: { name: string; url: string; bytes: number }[];
    lockFile: object;
    frame: string;
  };
  export default files;
}
