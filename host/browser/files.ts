/** How long a download or a new tab has to fetch its bytes. */
const URL_LIFE_MS = 60_000;

/** Shows the browser's picker. Cancelling gives no files. */
export function pickFiles(options: { accept: string } | { webkitdirectory: true }): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...options });
  return new Promise((done) => {
    input.onchange = input.oncancel = () => done([...(input.files ?? [])]);
    input.click();
  });
}

function addressOf(name: string, content: Uint8Array | string): string {
  const type = name.endsWith('.pdf') ? 'application/pdf' : 'application/octet-stream';
  const url = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  setTimeout(() => URL.revokeObjectURL(url), URL_LIFE_MS);
  return url;
}

export function download(name: string, content: Uint8Array | string): void {
  Object.assign(document.createElement('a'), { href: addressOf(name, content), download: name }).click();
}

/** Opens a PDF in a new tab, or downloads it if the browser has no viewer or blocks the tab. */
export function view(name: string, bytes: Uint8Array): void {
  if (!navigator.pdfViewerEnabled || !window.open(addressOf(name, bytes))) download(name, bytes);
}
