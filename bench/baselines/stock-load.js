// Reads a folder with markdown-it and MiniSearch as they come, and prints the first hit for a query.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import MiniSearch from 'minisearch';

const [folder, query] = process.argv.slice(2);
const markdown = new MarkdownIt();
const documents = readdirSync(folder, { recursive: true })
  .filter((path) => path.endsWith('.md'))
  .map((path, id) => {
    const tokens = markdown.parse(readFileSync(join(folder, path), 'utf8'), {});
    const title = tokens[tokens.findIndex(({ tag }) => tag === 'h1') + 1].content;
    return { id, title, text: tokens.map(({ content }) => content).join(' ') };
  });
const index = new MiniSearch({ fields: ['title', 'text'] });
index.addAll(documents);
console.log(documents[index.search(query)[0].id].title);
