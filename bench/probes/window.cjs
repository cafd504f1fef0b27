// Loaded ahead of an Electron app. It types a query as soon as there is a box for it, and reports when the answer is
// on the screen and the longest that the page went without running a timer. With no query it waits for a first paint.
const { app } = require('electron');

async function watchPage(query) {
  const pause = () => new Promise((done) => setTimeout(done, 2));
  let stall = 0;
  let box;
  while (query && !document.querySelector('[role=option]')?.textContent.includes(query)) {
    if (!box) {
      box = document.querySelector('[role=combobox]');
      if (box) Object.assign(box, { value: query }).dispatchEvent(new Event('input', { bubbles: true }));
    }
    const before = performance.now();
    await pause();
    if (box) stall = Math.max(stall, performance.now() - before);
  }
  await new Promise(requestAnimationFrame);
  return { at: Date.now(), stall };
}

app.on('browser-window-created', (_, { webContents }) => {
  webContents.once('dom-ready', async () => {
    const query = JSON.stringify(app.commandLine.getSwitchValue('query'));
    const { at, stall } = await webContents.executeJavaScript(`(${watchPage})(${query})`);
    console.log(JSON.stringify({ seconds: (at - Number(process.env.LAUNCHED_AT)) / 1000, stall }));
    app.exit();
  });
});
