import { createContext, For, type JSX, onCleanup, Show, useContext } from 'solid-js';
import type { Block, Image, Span, Table } from '../../core/markdown/tree.ts';
import { library } from '../state/library.ts';
import { Gradual } from './Gradual.tsx';
import './blocks.css';

/** How a span's link is shown. With no provider it is plain text. */
export const LinkContext = createContext((_link: string, text: JSX.Element): JSX.Element => text);

export function Spans(props: { spans: Span[] }) {
  const link = useContext(LinkContext);
  const styled = (span: Span) => {
    let text: JSX.Element = span.text;
    if (span.code) text = <code>{text}</code>;
    if (span.struck) text = <s>{text}</s>;
    if (span.italic) text = <em>{text}</em>;
    if (span.bold) text = <strong>{text}</strong>;
    return span.link ? link(span.link, text) : text;
  };
  return <For each={props.spans}>{styled}</For>;
}

/** The Markdown tree as elements. */
export function Blocks(props: { blocks: Block[] }) {
  return (
    <div class="blocks">
      <Gradual each={props.blocks}>{blockElement}</Gradual>
    </div>
  );
}

function blockElement(block: Block): JSX.Element {
  switch (block.type) {
    case 'paragraph':
      return (
        <p>
          <Spans spans={block.spans} />
        </p>
      );
    case 'heading':
      return (
        <h3>
          <Spans spans={block.spans} />
        </h3>
      );
    case 'field':
      return (
        <p class="named-value">
          <strong>{block.name}</strong> <Spans spans={block.spans} />
        </p>
      );
    case 'list': {
      const items = (
        <Gradual each={block.items} tag="li">
          {(item) => (
            <li>
              <Blocks blocks={item} />
            </li>
          )}
        </Gradual>
      );
      return block.start === null ? <ul>{items}</ul> : <ol start={block.start}>{items}</ol>;
    }
    case 'table':
      return <TableBlock table={block} />;
    case 'box':
      return (
        <blockquote>
          <Blocks blocks={block.blocks} />
        </blockquote>
      );
    case 'code':
      return <pre>{block.text}</pre>;
    case 'image':
      return <Picture image={block} />;
    case 'divider':
      return <hr />;
  }
}

function TableBlock(props: { table: Table }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table must scroll by keyboard
    <div class="table-block" tabindex="0">
      <table>
        <Show when={props.table.header.length > 0}>
          <thead>
            <tr>
              <For each={props.table.header}>
                {(cell) => (
                  <th scope="col">
                    <Spans spans={cell} />
                  </th>
                )}
              </For>
            </tr>
          </thead>
        </Show>
        <tbody>
          <Gradual each={props.table.rows} tag="tr">
            {(row) => (
              <tr>
                <For each={row}>
                  {(cell) => (
                    <td>
                      <Spans spans={cell} />
                    </td>
                  )}
                </For>
              </tr>
            )}
          </Gradual>
        </tbody>
      </table>
    </div>
  );
}

function Picture(props: { image: Image }) {
  const picture = library().pictures.get(props.image.src);
  if (!picture) return <p class="muted">{props.image.alt}</p>;
  const url = URL.createObjectURL(new Blob([picture.bytes.slice()], { type: `image/${picture.format}` }));
  onCleanup(() => URL.revokeObjectURL(url));
  return <img src={url} alt={props.image.alt} width={picture.width} height={picture.height} />;
}
