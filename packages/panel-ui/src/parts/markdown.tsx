// Much of what a model writes is plain text, so only marks that can be nothing but Markdown are taken away.
import { Lexer, type MarkedToken, type Token, Tokenizer, type Tokens } from 'marked'
import { Fragment, type ReactNode } from 'react'

/** Emphasis opens before a word and closes after one, which the stars of a glob, a product or a pointer do not. */
const STARRED =
  /^(\*{1,3})(?=[\p{L}\p{N}\p{Extended_Pictographic}`"“‘「（[(])((?:`[^`\n]*`|[^*`\n]){1,500})(?<![\s/\\])\1(?![*/A-Za-z\d]|\.\w)/u
const STRUCK = /^~~(?=[\p{L}\p{N}])([^~\n]{1,500})(?<!\s)~~(?![~\w/])/u
/** What a mark may follow. Chinese sets no space before one. */
const BEFORE_MARK = /^$|[\s(["“‘—\p{sc=Han}\u3000-\u303f\uff00-\uffef]/u
/** `handlers[name](event)` is no link. */
const ADDRESS = /[/#:]|\.[a-z]{1,5}$/i

const none = () => undefined

class CautiousTokenizer extends Tokenizer {
  // Each of these hides characters that plain text is full of: `\_`, `<T>`, `[1]: note`, a line of `---` or `===`.
  override escape = none
  override html = none
  override tag = none
  override def = none
  override reflink = none
  override lheading = none
  override br = none
  override autolink = none

  override emStrong(source: string, _masked: string, before = ''): Tokens.Em | Tokens.Strong | undefined {
    const [raw, stars, text] = (BEFORE_MARK.test(before) && STARRED.exec(source)) || []
    if (!raw || !text) return undefined
    return { type: stars === '*' ? 'em' : 'strong', raw, text, tokens: this.lexer.inlineTokens(text) }
  }

  override del(source: string, _masked: string, before = ''): Tokens.Del | undefined {
    const [raw, text] = (BEFORE_MARK.test(before) && STRUCK.exec(source)) || []
    return raw && text ? { type: 'del', raw, text, tokens: this.lexer.inlineTokens(text) } : undefined
  }

  /** Cells beyond the header's would be dropped. */
  override table(source: string): Tokens.Table | undefined {
    const table = super.table(source)
    const cells = (line: string) =>
      line
        .trim()
        .replace(/^\||\|$/g, '')
        .split(/(?<!\\)\|/).length
    return table?.raw.split('\n').every((line) => cells(line) <= table.header.length) ? table : undefined
  }
}

const isAdded = (token?: Token) => token?.type === 'list' && /^\s*\+/.test(token.raw)

const all = (tokens: Token[] = []): ReactNode =>
  tokens.map((token, place) => (
    <Fragment key={place}>
      {/* The signs of a diff's lines are no bullets. */}
      {token.type === 'list' && tokens.slice(Math.max(0, place - 1), place + 2).some(isAdded) ? (
        <p>{token.raw.trimEnd()}</p>
      ) : (
        one(token as MarkedToken, tokens[place - 1])
      )}
    </Fragment>
  ))

function link(token: Tokens.Link, before?: Token): ReactNode {
  const { href, raw, title, tokens } = token
  const bare = !raw.startsWith('[')
  const words = bare ? raw : all(tokens)
  if (/^https?:\/\//i.test(href))
    return (
      <>
        <a href={href} title={href} target="_blank" rel="noreferrer noopener">
          {words}
        </a>
        {title && ` (${title})`}
      </>
    )
  if (bare || title || !ADDRESS.test(href) || raw.includes('\\') || /[\w\])]$/.test(before?.raw ?? '')) return raw
  return token.text === href ? (
    href
  ) : (
    <>
      {words} ({href})
    </>
  )
}

function list({ ordered, items }: Tokens.List): ReactNode {
  const rows = items.map(({ raw, tokens }, place) => (
    <li key={place} value={ordered ? Number.parseInt(raw, 10) : undefined}>
      {all(tokens)}
    </li>
  ))
  return ordered ? <ol>{rows}</ol> : <ul>{rows}</ul>
}

function table({ header, rows }: Tokens.Table): ReactNode {
  const row = (Cell: 'th' | 'td', cells: Tokens.TableCell[], key?: number) => (
    <tr key={key}>
      {cells.map(({ tokens, align }, place) => (
        <Cell key={place} data-align={align ?? undefined}>
          {all(tokens)}
        </Cell>
      ))}
    </tr>
  )
  return (
    <div className="atp-wide" tabIndex={0}>
      <table>
        <thead>{row('th', header)}</thead>
        <tbody>{rows.map((cells, place) => row('td', cells, place))}</tbody>
      </table>
    </div>
  )
}

/** Only these elements come out, and whatever else was read is shown as it was written. */
function one(token: MarkedToken, before?: Token): ReactNode {
  switch (token.type) {
    case 'space':
      return null
    case 'paragraph':
      return <p>{all(token.tokens)}</p>
    // One `#` may as well begin a comment, so it stays.
    case 'heading':
      return (
        <p className="atp-strong">
          {token.depth === 1 && '# '}
          {all(token.tokens)}
        </p>
      )
    case 'blockquote':
      return /^\s*>(\s|$)/.test(token.raw) ? <blockquote>{all(token.tokens)}</blockquote> : <p>{token.raw}</p>
    case 'code':
      return (
        <>
          {/[\s./:]/.test(token.lang ?? '') && <p className="atp-muted">{token.lang}</p>}
          <pre>
            <code>{token.text}</code>
          </pre>
        </>
      )
    case 'hr':
      return <hr />
    case 'list':
      return list(token)
    case 'checkbox':
      return token.checked ? '☑ ' : '☐ '
    case 'table':
      return table(token)
    case 'strong':
      return <strong>{all(token.tokens)}</strong>
    // `*test*` may as well be a glob, so its stars stay.
    case 'em':
      return <em>*{all(token.tokens)}*</em>
    case 'del':
      return <del>{all(token.tokens)}</del>
    case 'codespan':
      return <code>{token.text}</code>
    case 'link':
      return link(token, before)
    case 'image':
      return /\w$/.test(before?.raw ?? '') ? token.raw : `[${token.text || token.href}]`
    case 'text':
      return token.tokens ? all(token.tokens) : token.raw
    default:
      return token.raw
  }
}

export const markdown = (text: string): ReactNode =>
  all(new Lexer({ gfm: true, tokenizer: new CautiousTokenizer() }).lex(text))
