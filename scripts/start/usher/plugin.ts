// A DSH plugin that only `npm start` loads. DSH has no address for a conversation, so this adds a script to its page.
import { readFileSync, writeFileSync } from 'node:fs'
import type { IncomingMessage, ServerResponse } from 'node:http'

export interface UsherFiles {
  /** Holds the id of the conversation to show. */
  session: string
  /** Is made once a browser shows the page. */
  arrival: string
}

interface Context {
  effect(start: () => () => void): void
  webServer: {
    tapIndex(transform: (html: string) => string): () => void
    register(route: {
      kind: 'exact'
      path: string
      handler(request: IncomingMessage, response: ServerResponse): void
    }): () => void
  }
}

const ARRIVAL = '/sample-job/arrival'

/** A new tab goes to the job and opens its panel. A reload stays where the user was. */
const scriptFor = (sessionId: string) => `<script>{
  const sessionId = ${JSON.stringify(sessionId)}
  if (sessionStorage.getItem('sample-job') !== sessionId) {
    sessionStorage.setItem('sample-job', sessionId)
    localStorage.setItem('dsh.sessions.current', JSON.stringify({ sessionId }))
    const opening = setInterval(() => {
      const ours = document.querySelector('.atp-panel, .atp-pill')
      if (!ours) return
      clearInterval(opening)
      if (ours.matches('.atp-pill')) ours.click()
    }, 200)
  }
  const arrive = () => document.hidden || fetch('${ARRIVAL}', { method: 'POST' }).catch(() => {})
  addEventListener('load', arrive)
  document.addEventListener('visibilitychange', arrive)
}</script>`

export const inject = ['webServer']

export function apply(ctx: Context, files: UsherFiles): void {
  ctx.effect(() =>
    ctx.webServer.tapIndex((html) =>
      html.replace('</head>', () => `${scriptFor(readFileSync(files.session, 'utf8'))}</head>`),
    ),
  )
  ctx.effect(() =>
    ctx.webServer.register({
      kind: 'exact',
      path: ARRIVAL,
      handler({ method }, response) {
        if (method === 'POST') writeFileSync(files.arrival, '')
        response.writeHead(method === 'POST' ? 204 : 405).end()
      },
    }),
  )
}
