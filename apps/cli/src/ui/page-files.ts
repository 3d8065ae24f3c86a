import type { Handler } from '@agent-team/team-routes'

const HTML = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>agent-team</title>
<link rel="icon" href="data:,">
<script type="module" src="/page.js"></script>
<noscript>The panel needs JavaScript.</noscript>
<main></main>
</html>
`

/** Models write much of what the page shows. It may run its own script and ask its own server, and nothing else. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "connect-src 'self'",
  'img-src data:',
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const file = (type: string, text: string) => ({
  body: Buffer.from(text),
  headers: {
    'content-type': `${type}; charset=utf-8`,
    'content-security-policy': POLICY,
    'referrer-policy': 'no-referrer',
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-resource-policy': 'same-origin',
  },
})

export function pageHandlers(): Record<string, Handler> {
  let script: Promise<string> | undefined
  return {
    'GET /': async () => file('text/html', HTML),
    async 'GET /page.js'() {
      // A run whose panel nobody opens does not pay for it.
      script ??= import('./page-script.ts').then(({ pageScript }) => pageScript())
      return file('text/javascript', await script)
    },
  }
}
