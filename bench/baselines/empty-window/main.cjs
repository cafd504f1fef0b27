const { app, BrowserWindow } = require('electron');

app.setPath('userData', process.env.RULEDECK_HOME);
app.whenReady().then(() => new BrowserWindow({ width: 1280, height: 820 }).loadURL('data:text/html,<p>Empty'));
