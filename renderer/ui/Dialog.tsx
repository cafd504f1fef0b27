import { createUniqueId, type JSX, onCleanup, onMount } from 'solid-js';
import { Glyph } from './Glyph.tsx';

/** A modal dialog, open for as long as it is rendered. Its buttons go in a `<footer>`. */
export function Dialog(props: { title: string; wide?: boolean; onClose: () => void; children: JSX.Element }) {
  const titleId = createUniqueId();
  const opener = document.activeElement;
  let dialog: HTMLDialogElement | undefined;
  onMount(() => dialog?.showModal());
  // A dialog that is removed rather than closed does not hand the focus back by itself.
  onCleanup(() => queueMicrotask(() => opener instanceof HTMLElement && opener.focus()));
  return (
    <dialog
      ref={dialog}
      class="dialog"
      classList={{ wide: props.wide }}
      aria-labelledby={titleId}
      onClose={() => props.onClose()}
    >
      <header>
        <h2 id={titleId}>{props.title}</h2>
        <button type="button" class="quiet" aria-label="Close" onClick={() => props.onClose()}>
          <Glyph name="close" />
        </button>
      </header>
      {props.children}
    </dialog>
  );
}
