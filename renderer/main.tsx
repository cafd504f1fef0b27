import './ui/theme.css';
import './ui/base.css';
import './ui/controls.css';
import { render } from 'solid-js/web';
import { App } from './app/App.tsx';
import { session, startHost } from './state/host.ts';
import { loadIcons } from './state/icons.ts';
import { loadBuiltInSources, loadUsersSources } from './state/library.ts';
import { navigate, parseRoute } from './state/route.ts';
import { restoreSettings } from './state/settings.ts';
import { toast, toastError } from './state/toasts.ts';

/** All that search needs, and no more. */
async function start(): Promise<void> {
  await Promise.all([startHost(), loadBuiltInSources()]);
  restoreSettings(session.settings);
  if (!location.hash) navigate(parseRoute(session.settings.route), { replace: true });
  render(() => <App />, document.body);
  addEventListener('unhandledrejection', (event) => toastError(event.reason));
  requestIdleCallback(finish, { timeout: 200 });
}

/** What can wait until the first screen is painted. */
function finish(): void {
  for (const { message, hint } of session.problems) toast(`${message} ${hint}`, { error: true });
  void loadUsersSources();
  void loadIcons();
  void import('./state/deck-file.ts');
  void import('./features/sources/drop.ts');
}

start().catch((error) => document.body.replaceChildren(`Ruledeck could not start. ${error}`));
