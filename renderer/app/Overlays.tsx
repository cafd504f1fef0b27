import { For, Show } from 'solid-js';
import { openQuestion } from '../state/confirm.ts';
import { dismissToast, toasts } from '../state/toasts.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Glyph } from '../ui/Glyph.tsx';

/** What floats above every view. */
export function Overlays() {
  return (
    <>
      <Show when={openQuestion()} keyed>
        {({ title, message, choices, answer }) => (
          <Dialog title={title} onClose={() => answer(null)}>
            <p>{message}</p>
            <footer>
              <For each={choices}>
                {(choice, at) => (
                  <button
                    type="button"
                    classList={{ primary: at() === 0 }}
                    autofocus={at() === 0}
                    onClick={() => answer(choice)}
                  >
                    {choice}
                  </button>
                )}
              </For>
              <button type="button" onClick={() => answer(null)}>
                Cancel
              </button>
            </footer>
          </Dialog>
        )}
      </Show>
      <div class="toasts" role="status">
        <For each={toasts()}>
          {(toast) => (
            <div class="toast" classList={{ error: toast.error }}>
              <p>{toast.message}</p>
              <Show when={toast.action}>
                {(action) => (
                  <button
                    type="button"
                    onClick={() => {
                      action().run();
                      dismissToast(toast);
                    }}
                  >
                    {action().label}
                  </button>
                )}
              </Show>
              <button type="button" aria-label="Dismiss" onClick={() => dismissToast(toast)}>
                <Glyph name="close" />
              </button>
            </div>
          )}
        </For>
      </div>
    </>
  );
}
