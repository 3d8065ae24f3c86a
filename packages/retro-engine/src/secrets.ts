import { knownSecrets } from './known-secrets.ts'

type Range = readonly [start: number, end: number]

export const MARK = '[secret removed]'
const BETWEEN = '\n\n'

/** Made of letters and digits both, and so neither a word, a number, a path nor a variable. */
const OPAQUE = String.raw`(?![\w./-]{1,80}\.[a-z]{2,4}(?![\w+/=~-]))(?!(?:/[\w.-]{1,12}){2})(?=[\w+/=.~-]{0,80}\d)(?=[\w+/=.~-]{0,80}[a-z])[\w+/][\w+/=.~-]{11,}`
/** What stands between a name and its value. */
const IS = String.raw`["']?(?: {0,8}[=:：是为] {0,8}| is | to | )["'\x60]?`
/** Neither a call, a field nor a place for a value. */
const WORD = String.raw`(?![\w.]{1,80}[([]|[a-z_]{1,80}\.[a-z_])[^\s"'\x60$<{(*\p{sc=Han}][^\s"'\x60\p{sc=Han}]{5,}`
const PASSWORD = '(?:password|passwd|密码)'

/** secretlint knows vendors' formats. These go by a value's surroundings, and add the keys of model providers. */
const PATTERNS = [
  String.raw`\b(sk-${OPAQUE})`,
  String.raw`(?<![\w-])(eyJ[\w-]{8,2000}\.[\w-]{8,}\.[\w-]{8,})`,
  String.raw`\b(?:bearer|authorization: ?basic) (${OPAQUE})`,
  String.raw`(?:token|secret|_key|(?:api|access|secret|private|auth)[ -]?key|令牌|密钥)(?:_[a-z]{1,12})?${IS}(${OPAQUE})`,
  String.raw`${PASSWORD}${IS}((?=[^\s"']{0,80}\d)${WORD})`,
  String.raw`${PASSWORD}=["']?(${WORD})`,
  String.raw`\bcurl\b.{0,200}? (?:-u|--user) ["']?[^\s:]{1,80}:(${WORD})`,
  String.raw`://[^\s:/@]{0,80}:([^\s/$<{][^\s/]{2,200})@`,
  // Output may be cut off inside a key.
  String.raw`(-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:(?:\s|\\n)+[a-z\d+/=]{16,})+)`,
].map((source) => new RegExp(source, 'dgiu'))

/** Loaded on first use, for most steps have nothing to look through. */
async function loadDetector() {
  const [{ lintSource }, { secretLintProfiler }, preset] = await Promise.all([
    import('@secretlint/core'),
    import('@secretlint/profiler'),
    import('@secretlint/secretlint-rule-preset-recommend'),
  ])
  // It would keep marks of every run for ever.
  secretLintProfiler.setEnabled(false)
  // For a browser, bundlers put an empty module in its place.
  const rules = 'rules' in preset ? preset.rules : []
  // With its filter, a comment in the text could switch the detector off.
  const scanners = rules.filter(({ meta }) => !meta.id.endsWith('filter-comments'))
  const config = { rules: scanners.map((rule) => ({ id: rule.meta.id, rule })) }
  return async (text: string): Promise<Range[]> => {
    // The detector would take a token for part of the Chinese word, the escape or the emphasis that touches it.
    const content = text.replace(/[^\t-~]|\\[nt]|%[\dA-F]{2}|\b_|_\b/g, ({ length }) => ' '.repeat(length))
    const source = { content, filePath: 'text.txt', ext: '.txt', contentType: 'text' } as const
    const { messages } = await lintSource({ source, options: { config, noPhysicFilePath: true } })
    return messages.map(({ range }) => range)
  }
}
let detector: ReturnType<typeof loadDetector> | undefined

/** As it is, and as output has it in JSON or in a URL. */
const spellingsOf = (value: string) =>
  new Set([value, JSON.stringify(value).slice(1, -1), encodeURIComponent(value.toWellFormed())])

async function secretsIn(text: string): Promise<Range[]> {
  detector ??= loadDetector()
  const found = PATTERNS.flatMap((pattern) =>
    Array.from(text.matchAll(pattern), ({ indices }) => indices?.[1] as Range),
  )
  for (const value of await knownSecrets())
    for (const spelling of spellingsOf(value))
      for (let at = text.indexOf(spelling); at >= 0; at = text.indexOf(spelling, at + spelling.length))
        found.push([at, at + spelling.length])
  return [...found, ...(await (await detector)(text))].sort((a, b) => a[0] - b[0])
}

function mapTexts<T>(value: T, change: (text: string) => string): T {
  if (typeof value === 'string') return change(value) as T
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change)) as T
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapTexts(item, change)])) as T
}

/** A text, or plain data with texts in it, without the secrets that can be recognised. The same value if it has none. */
export async function redact<T>(value: T): Promise<T> {
  const texts = new Set<string>()
  mapTexts(value, (text) => (text && texts.add(text), text))
  const secrets = texts.size > 0 ? await secretsIn([...texts].join(BETWEEN)) : []
  if (secrets.length === 0) return value
  const clean = new Map<string, string>()
  let [offset, first] = [0, 0]
  for (const text of texts) {
    let [result, at] = ['', 0]
    while ((secrets[first]?.[1] ?? Infinity) <= offset) first++
    for (let index = first; index < secrets.length; index++) {
      const [start, end] = secrets[index] as Range
      if (start - offset >= text.length) break
      if (end - offset <= at) continue
      if (start - offset >= at || !result) result += text.slice(at, Math.max(0, start - offset)) + MARK
      at = end - offset
    }
    clean.set(text, result + text.slice(at))
    offset += text.length + BETWEEN.length
  }
  return mapTexts(value, (text) => clean.get(text) ?? text)
}
