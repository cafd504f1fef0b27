/** electron-vite copies such a file into the build, and gives its path. Its own typings clash with Vite's. */
declare module '*?asset' {
  const path: string;
  export default path;
}
