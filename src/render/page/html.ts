// The only way in which text enters the page.

/** Markup that is known to be safe. */
export class Html {
  constructor(readonly source: string) {}
}

type Part = string | number | Html | false | null | undefined | Part[];

/** A template whose values are escaped, unless they are `Html` themselves. */
export function html(template: TemplateStringsArray, ...parts: Part[]): Html {
  // Indentation is the source's, and would only make the page larger.
  const raw = template.map((piece) => piece.replace(/\n\s+/g, '\n'));
  return new Html(String.raw({ raw }, ...parts.map(markup)));
}

function markup(part: Part): string {
  if (Array.isArray(part)) return part.map(markup).join('');
  if (part instanceof Html) return part.source;
  if (part === false) return '';
  return String(part ?? '').replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Data for the page's script. With no `<` in it, nothing can end the element. */
export function jsonElement(id: string, value: unknown): Html {
  const json = JSON.stringify(value).replaceAll('<', '\\u003c');
  return new Html(`<script type="application/json" id="${markup(id)}">${json}</script>`);
}
